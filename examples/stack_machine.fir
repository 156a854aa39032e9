fir 1

; A bytecode interpreter, and a program for it that computes (3 + 4) * 6. The weights say which instructions are common;
; they decide the order of the machine code, and never the result.
;
;     bin/fairway run examples/stack_machine.fir
;     bin/fairway opt examples/stack_machine.fir

internal constant @format = "%ld\n\0"

internal constant @program = {
    i8 1, 3 ; push 3
    1, 4    ; push 4
    2       ; add
    1, 6    ; push 6
    3       ; multiply
    0       ; halt
}

; The top of the stack stays in a value, and the rest in memory.
function @execute(%code: ptr) -> i64 {
entry:
    %stack = slot 512
    jump fetch(%code, %stack, 0)
fetch(%pc: ptr, %sp: ptr, %top: i64):
    %opcode = load i8 %pc
    %next = offset %pc, 1
    %below = offset %sp, -8
    switch %opcode {
        0: halt [1]
        1: push [50]
        2: add [30]
        3: multiply [10]
        default: invalid [0]
    }
push:
    store %sp, %top
    %byte = load i8 %next
    %operand = sext %byte to i64
    %after_operand = offset %pc, 2
    %above = offset %sp, 8
    jump fetch(%after_operand, %above, %operand)
add:
    %addend = load i64 %below
    %sum = add %addend, %top
    jump fetch(%next, %below, %sum)
multiply:
    %factor = load i64 %below
    %product = mul %factor, %top
    jump fetch(%next, %below, %product)
halt:
    return %top
invalid:
    trap
}

function @main() -> i32 {
entry:
    %result = call @execute(@program)
    call c variadic @printf(@format, %result) -> i32
    return 0
}
