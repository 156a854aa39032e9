; Checks of one index plus constants against one bound.
; phases: merge-checks

data @progress = i64 0

; The first check reaches as far as the second, in its place.
; run: widened(0, 8) = 1
; run: widened(1, 8) = trap out_of_bounds
; run: widened(-1, 8) = trap out_of_bounds
; check-count: 1 branch
function @widened(%index: i32, %size: i64) -> i64 {
    %i = zext %index to i64
    %near = add %i, 4
    %fits = ule %near, %size
    branch %fits, second, outside
second:
    %far = add %i, 8
    %fits_too = ule %far, %size
    branch %fits_too, done, outside
done:
    return 1
outside:
    trap out_of_bounds
}

; A store in between must happen before the second check fails, so only the third check goes.
; run: stored_between(1, 8) = trap out_of_bounds
; run: stored() = 1
; run: stored_between(2, 10) = 1
; check-count: 2 branch
function @stored_between(%index: i32, %size: i64) -> i64 {
    %i = zext %index to i64
    %near = add %i, 4
    %fits = ule %near, %size
    branch %fits, second, outside
second:
    store @progress, %i
    %far = add %i, 8
    %fits_too = ule %far, %size
    branch %fits_too, third, outside
third:
    store @progress, %far
    %middle = add %i, 6
    %fits_again = ule %middle, %size
    branch %fits_again, done, outside
done:
    return 1
outside:
    trap out_of_bounds
}

function @stored() -> i64 {
    %x = load i64 @progress
    return %x
}

; A sum that may wrap around tells nothing about a smaller one.
; run: wrapping(-6, 8) = trap out_of_bounds
; check-count: 2 branch
function @wrapping(%i: i64, %size: i64) -> i64 {
    %far = add %i, 8
    %fits = ule %far, %size
    branch %fits, second, outside
second:
    %near = add %i, 4
    %fits_too = ule %near, %size
    branch %fits_too, done, outside
done:
    return 1
outside:
    trap out_of_bounds
}
