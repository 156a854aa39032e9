; A function that only prefetches is not pure, or its calls would be dropped. One with a result can be.
; phases: infer-traits
; scope: file
; check: @warm(%p: ptr) no_inline no_collect {
; check: @step(%p: ptr) -> ptr pure

function @warm(%p: ptr) no_inline {
    prefetch %p
    return
}

function @step(%p: ptr) -> ptr no_inline {
    %q = offset %p, 64
    prefetch %q
    return %q
}
