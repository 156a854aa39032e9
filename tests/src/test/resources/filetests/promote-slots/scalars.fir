; phases: promote-slots

; A temporary that is set before each use gets no phi.
; run: sum_below(5) = 10
; check-not: slot
; check: loop({{%\S+}}: i32, {{%\S+}}: i32):
; check-not: load
function @sum_below(%n: i32) -> i32 {
    %sum = slot 4
    %i = slot 4
    %temporary = slot 4
    store %sum, i32 0
    store %i, i32 0
    jump loop
loop:
    %index = load i32 %i
    %more = slt %index, %n
    branch %more, body, exit
body:
    store %temporary, %index
    jump step
step:
    %term = load i32 %temporary
    %old = load i32 %sum
    %new = add %old, %term
    store %sum, %new
    %next = add %index, 1
    store %i, %next
    jump loop
exit:
    %result = load i32 %sum
    return %result
}

; run: through_pointer(3) = 3
; check-not: slot
; check: return %x
function @through_pointer(%x: i32) -> i32 {
    %variable = slot 4
    %pointer = slot 8
    store %pointer, %variable
    %address = load ptr %pointer
    store %address, %x
    %result = load i32 %variable
    return %result
}

; run: set_on_one_path(true) = 5
; check-not: slot
function @set_on_one_path(%c: bool) -> i32 {
    %variable = slot 4
    branch %c, set, join
set:
    store %variable, i32 5
    jump join
join:
    %result = load i32 %variable
    return %result
}
