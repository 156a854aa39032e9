; run: factorial(20) = 2432902008176640000
function @factorial(%n: i64) -> i64 {
    %last = ule %n, 1
    branch %last, one, more
one:
    return 1
more:
    %smaller = sub %n, 1
    %rest = call @factorial(%smaller)
    %product = mul %n, %rest
    return %product
}

internal function @negate(%x: i64) -> i64 {
    %r = sub 0, %x
    return %r
}

internal constant @handlers = @factorial, @negate

; run: through_a_table(0, 5) = 120
; run: through_a_table(8, 5) = -5
function @through_a_table(%place: i64, %x: i64) -> i64 {
    %entry = offset @handlers, %place
    %handler = load ptr %entry
    %r = call %handler(%x) -> i64
    return %r
}

; run: c_calls_managed(true, 4) = 48
; run: c_calls_managed(false, 4) = 20
c function @c_calls_managed(%which: bool, %x: i64) -> i64 {
    %handler = select %which, @factorial, @negate
    %indirect = call c %handler(%x) -> i64
    %direct = call @factorial(%x)
    %r = add %indirect, %direct
    return %r
}

alias @other_name = @factorial

; run: through_an_alias(3) = 6
function @through_an_alias(%x: i64) -> i64 {
    %r = call @other_name(%x) -> i64
    return %r
}

internal c function @consume(%pair: ptr by_value(24, 8), %more: i64) -> i64 no_inline {
    %field = offset %pair, 16
    %last = load i64 %field
    store %field, i64 0
    %r = add %last, %more
    return %r
}

; The callee changes only its own copy.
; run: by_value(40) = 42, 40
function @by_value(%x: i64) -> i64, i64 {
    %triple = slot 24
    fill %triple, 0, 24
    %field = offset %triple, 16
    store %field, %x
    %seen = call @consume(%triple, 2)
    %kept = load i64 %field
    return %seen, %kept
}
