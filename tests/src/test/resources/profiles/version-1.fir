fir 1

; The program from which version-1.profile was recorded.
internal data @handler.pointer = @count
internal data @total = i64 0

internal c function @count(%amount: i64) {
entry:
    %old = load i64 @total
    %new = add %old, %amount
    store @total, %new
    return
}

c function @never() {
entry:
    return
}

c function @main() -> i32 {
entry:
    %last = slot 8
    jump loop(0)
loop(%i: i64):
    store %last, %i
    %more = slt %i, 100
    branch %more, round, done
round:
    %next = add %i, 1
    %kind = and %i, 3
    switch %kind { 0: skip, default: work }
skip:
    jump loop(%next)
work:
    %handler = load ptr @handler.pointer
    call c %handler(%i)
    jump loop(%next)
done:
    return 0
}
