; Each level is cheap by itself, but the whole nest is not. Running again speculates no more than running once.
; run: nest(1, 1, 1, 1, 3) = 243
; run: nest(1, 0, 1, 1, 3) = 9
; phases: simplify-cfg-late
; check-count: 2 select
; phases: simplify-cfg-late, simplify-cfg-late, simplify-cfg-late
; check-count: 2 select
function @nest(%a: i32, %b: i32, %c: i32, %d: i32, %x: i32) -> i32 {
    %a.set = ne %a, 0
    branch %a.set, one, join(%x)
one:
    %x2 = mul %x, %x
    %b.set = ne %b, 0
    branch %b.set, two, join(%x2)
two:
    %x3 = mul %x2, %x
    %c.set = ne %c, 0
    branch %c.set, three, join(%x3)
three:
    %x4 = mul %x3, %x
    %d.set = ne %d, 0
    branch %d.set, four, join(%x4)
four:
    %x5 = mul %x4, %x
    jump join(%x5)
join(%result: i32):
    return %result
}
