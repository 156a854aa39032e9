fir 1

; Stands for the files that users have kept, so it must never be edited. It uses every construct of version 1 but
; 'architecture', which would tie it to one processor. A comment that starts with => gives what its line prints.

import weak @nowhere_defined
constructor @second_constructor
constructor @first_constructor priority 101
destructor @last_destructor priority 101
destructor @first_destructor

region !object
region !"first field" in !object
region !second.field in !object

internal constant @integer.format align 1 = "%ld\n\0"
internal constant @float.format align 1 = "%.17g\n", zero 1
internal constant @text align 1 = "%s \"w\xc3\xb6rld\" \\%d %.1f\n\0"
internal constant @hello = "hello\0"
internal constant @escapes = "\n\r\t\0"
exported data @numbers = i8 1, -1, i16 0x1234, i32 5, f32 1.5, zero 4, f64 -0.25, i64 -2
exported_direct data @aligned align 64 = zero 4096
hidden data @table = {
    @numbers + 2
    @nowhere_defined
    relative @table - 4
    i32 7
    @double
    ptr 0x1000
}
weak data @replaceable = i64 11
alias @"third number" = @numbers + 2
internal alias @twice = @double

internal c function @show(%number: i64) no_inline {
    call c variadic @printf(@integer.format, %number) -> i32
    return
}

internal c function @show32(%number: i32) inline_hint {
    %wide = sext %number to i64
    call @show(%wide)
    return
}

internal c function @show_float(%number: f64) always_inline {
    _ = call c variadic @printf(@float.format, %number) -> i32
    return
}

; Prints bools as digits, after a one.
internal c function @show_bits(%a: bool, %b: bool, %c: bool, %d: bool) {
    %first = select %a, i64 11000, 10000
    %second = select %b, i64 100, 0
    %third = select %c, i64 10, 0
    %fourth = zext %d to i64
    %upper = add %first, %second
    %lower = or %third, %fourth
    %all = add %upper, %lower
    call @show(%all)
    return
}

internal c function @first_constructor() {
    call @show(1) ; => 1
    return
}

internal c function @second_constructor() cold {
    call @show(2) ; => 2
    return
}

c function @main() -> i32 {
    call @integers(-7, 3)
    call @comparisons(-1, 1, nan)
    call @floats(-2.5, 0x1.0p1)
    call @data()
    call @memory(8)
    call @calls()
    call @traps()
    call @roots()
    call @control()
    return 0
}

function @integers(%a: i32, %b: i32) {
    %limit = const i32 0x7fffffff
    %wrapped = add %limit, %b
    call @show32(%wrapped) ; => -2147483646
    %difference = sub %a, %b no_overflow
    %product = mul %difference, %b
    call @show32(%product) ; => -30
    %signed_high = smulh %a, %b
    call @show32(%signed_high) ; => -1
    %unsigned_high = umulh %a, %b
    call @show32(%unsigned_high) ; => 2
    %quotient = sdiv %a, %b
    call @show32(%quotient) ; => -2
    %remainder = srem %a, %b unchecked
    call @show32(%remainder) ; => -1
    %unsigned_quotient = udiv %a, %b unchecked
    call @show32(%unsigned_quotient) ; => 1431655763
    %unsigned_remainder = urem %a, 10
    call @show32(%unsigned_remainder) ; => 9
    %least = sdiv i32 -2147483648, -1
    call @show32(%least) ; => -2147483648
    %low = and %a, 255
    %set = or %low, %b
    %flipped = xor %set, 0xf
    call @show32(%flipped) ; => 244
    %left = shl %b, 33
    call @show32(%left) ; => 6
    %right = lshr %a, 28
    call @show32(%right) ; => 15
    %halved = ashr %a, 1
    call @show32(%halved) ; => -4
    %rotated = rotl %a, %b
    call @show32(%rotated) ; => -49
    %leading = clz %b
    call @show32(%leading) ; => 30
    %trailing = ctz i32 0
    call @show32(%trailing) ; => 32
    %ones = popcount %a
    call @show32(%ones) ; => 30
    %swapped = bswap %b
    call @show32(%swapped) ; => 50331648
    %byte = trunc %a to i8
    %unsigned = zext %byte to i64
    call @show(%unsigned) ; => 249
    %sum_lost = add_overflows %limit, %b
    %difference_lost = sub_overflows %limit, %b
    %product_lost = mul_overflows %limit, %a
    %odd = trunc %product to bool
    call @show_bits(%sum_lost, %difference_lost, %product_lost, %odd) ; => 11010
    return
}

; Each predicate is asked about less, equal and greater, and then about a negative number or a NaN.
function @comparisons(%less: i16, %one: i16, %nan: f32) {
    %eq.0 = eq 0, %one
    %eq.1 = eq 1, %one
    %eq.2 = eq 2, %one
    %eq.3 = eq %less, %one
    call @show_bits(%eq.0, %eq.1, %eq.2, %eq.3) ; => 10100
    %ne.0 = ne 0, %one
    %ne.1 = ne 1, %one
    %ne.2 = ne 2, %one
    %ne.3 = ne %less, %one
    call @show_bits(%ne.0, %ne.1, %ne.2, %ne.3) ; => 11011
    %slt.0 = slt 0, %one
    %slt.1 = slt 1, %one
    %slt.2 = slt 2, %one
    %slt.3 = slt %less, %one
    call @show_bits(%slt.0, %slt.1, %slt.2, %slt.3) ; => 11001
    %sle.0 = sle 0, %one
    %sle.1 = sle 1, %one
    %sle.2 = sle 2, %one
    %sle.3 = sle %less, %one
    call @show_bits(%sle.0, %sle.1, %sle.2, %sle.3) ; => 11101
    %sgt.0 = sgt 0, %one
    %sgt.1 = sgt 1, %one
    %sgt.2 = sgt 2, %one
    %sgt.3 = sgt %less, %one
    call @show_bits(%sgt.0, %sgt.1, %sgt.2, %sgt.3) ; => 10010
    %sge.0 = sge 0, %one
    %sge.1 = sge 1, %one
    %sge.2 = sge 2, %one
    %sge.3 = sge %less, %one
    call @show_bits(%sge.0, %sge.1, %sge.2, %sge.3) ; => 10110
    %ult.0 = ult 0, %one
    %ult.1 = ult 1, %one
    %ult.2 = ult 2, %one
    %ult.3 = ult %less, %one
    call @show_bits(%ult.0, %ult.1, %ult.2, %ult.3) ; => 11000
    %ule.0 = ule 0, %one
    %ule.1 = ule 1, %one
    %ule.2 = ule 2, %one
    %ule.3 = ule %less, %one
    call @show_bits(%ule.0, %ule.1, %ule.2, %ule.3) ; => 11100
    %ugt.0 = ugt 0, %one
    %ugt.1 = ugt 1, %one
    %ugt.2 = ugt 2, %one
    %ugt.3 = ugt %less, %one
    call @show_bits(%ugt.0, %ugt.1, %ugt.2, %ugt.3) ; => 10011
    %uge.0 = uge 0, %one
    %uge.1 = uge 1, %one
    %uge.2 = uge 2, %one
    %uge.3 = uge %less, %one
    call @show_bits(%uge.0, %uge.1, %uge.2, %uge.3) ; => 10111
    %foeq.0 = foeq f32 0.5, 1
    %foeq.1 = foeq f32 1, 1
    %foeq.2 = foeq f32 inf, 1
    %foeq.3 = foeq %nan, 1
    call @show_bits(%foeq.0, %foeq.1, %foeq.2, %foeq.3) ; => 10100
    %fone.0 = fone f32 0.5, 1
    %fone.1 = fone f32 1, 1
    %fone.2 = fone f32 inf, 1
    %fone.3 = fone %nan, 1
    call @show_bits(%fone.0, %fone.1, %fone.2, %fone.3) ; => 11010
    %folt.0 = folt f32 0.5, 1
    %folt.1 = folt f32 1, 1
    %folt.2 = folt f32 inf, 1
    %folt.3 = folt %nan, 1
    call @show_bits(%folt.0, %folt.1, %folt.2, %folt.3) ; => 11000
    %fole.0 = fole f32 0.5, 1
    %fole.1 = fole f32 1, 1
    %fole.2 = fole f32 inf, 1
    %fole.3 = fole %nan, 1
    call @show_bits(%fole.0, %fole.1, %fole.2, %fole.3) ; => 11100
    %fogt.0 = fogt f32 0.5, 1
    %fogt.1 = fogt f32 1, 1
    %fogt.2 = fogt f32 inf, 1
    %fogt.3 = fogt %nan, 1
    call @show_bits(%fogt.0, %fogt.1, %fogt.2, %fogt.3) ; => 10010
    %foge.0 = foge f32 0.5, 1
    %foge.1 = foge f32 1, 1
    %foge.2 = foge f32 inf, 1
    %foge.3 = foge %nan, 1
    call @show_bits(%foge.0, %foge.1, %foge.2, %foge.3) ; => 10110
    %ford.0 = ford f32 0.5, 1
    %ford.1 = ford f32 1, 1
    %ford.2 = ford f32 inf, 1
    %ford.3 = ford %nan, 1
    call @show_bits(%ford.0, %ford.1, %ford.2, %ford.3) ; => 11110
    %fueq.0 = fueq f32 0.5, 1
    %fueq.1 = fueq f32 1, 1
    %fueq.2 = fueq f32 inf, 1
    %fueq.3 = fueq %nan, 1
    call @show_bits(%fueq.0, %fueq.1, %fueq.2, %fueq.3) ; => 10101
    %fune.0 = fune f32 0.5, 1
    %fune.1 = fune f32 1, 1
    %fune.2 = fune f32 inf, 1
    %fune.3 = fune %nan, 1
    call @show_bits(%fune.0, %fune.1, %fune.2, %fune.3) ; => 11011
    %fult.0 = fult f32 0.5, 1
    %fult.1 = fult f32 1, 1
    %fult.2 = fult f32 inf, 1
    %fult.3 = fult %nan, 1
    call @show_bits(%fult.0, %fult.1, %fult.2, %fult.3) ; => 11001
    %fule.0 = fule f32 0.5, 1
    %fule.1 = fule f32 1, 1
    %fule.2 = fule f32 inf, 1
    %fule.3 = fule %nan, 1
    call @show_bits(%fule.0, %fule.1, %fule.2, %fule.3) ; => 11101
    %fugt.0 = fugt f32 0.5, 1
    %fugt.1 = fugt f32 1, 1
    %fugt.2 = fugt f32 inf, 1
    %fugt.3 = fugt %nan, 1
    call @show_bits(%fugt.0, %fugt.1, %fugt.2, %fugt.3) ; => 10011
    %fuge.0 = fuge f32 0.5, 1
    %fuge.1 = fuge f32 1, 1
    %fuge.2 = fuge f32 inf, 1
    %fuge.3 = fuge %nan, 1
    call @show_bits(%fuge.0, %fuge.1, %fuge.2, %fuge.3) ; => 10111
    %funo.0 = funo f32 0.5, 1
    %funo.1 = funo f32 1, 1
    %funo.2 = funo f32 inf, 1
    %funo.3 = funo %nan, 1
    call @show_bits(%funo.0, %funo.1, %funo.2, %funo.3) ; => 10001
    return
}

function @floats(%x: f64, %y: f64) {
    %sum = fadd %x, 0.5
    %difference = fsub %sum, %y
    %product = fmul %difference, 1e1
    %quotient = fdiv %product, 64
    call @show_float(%quotient) ; => -0.625
    %signed = copysign %y, -0.0
    call @show_float(%signed) ; => -2
    %negated = fneg %y
    %size = fabs %negated
    %root = sqrt %size
    call @show_float(%root) ; => 1.4142135623730951
    %narrow = fresize f64 0.1 to f32
    %wide = fresize %narrow to f64
    call @show_float(%wide) ; => 0.10000000149011612
    %whole = ftosi %x to i32 no_overflow
    call @show32(%whole) ; => -2
    %least = ftosi f64 -inf to i32
    call @show32(%least) ; => -2147483648
    %none = ftoui %x to i64
    call @show(%none) ; => 0
    %from_signed = sitof %whole to f64
    call @show_float(%from_signed) ; => -2
    %from_unsigned = uitof %whole to f64
    call @show_float(%from_unsigned) ; => 4294967294
    %bits = bitcast f32 nan(0x7fc00001) to i32
    call @show32(%bits) ; => 2143289345
    return
}

function @data() {
    %first = load i64 @numbers
    call @show(%first) ; => 21780299521
    %at_float = offset @numbers, 8
    %float = load i64 %at_float
    call @show(%float) ; => 1069547520
    %at_double = offset @numbers, 16
    %double = load f64 %at_double
    call @show_float(%double) ; => -0.25
    %address = bitcast @aligned to i64
    %misalignment = and %address, 63
    call @show(%misalignment) ; => 0
    %pointer = load ptr @table
    %is_alias = eq %pointer, @"third number"
    %at_weak = offset @table, 8
    %weak = load ptr %at_weak
    %is_null = eq %weak, null
    %at_last = offset @table, 32
    %last = load ptr %at_last
    %is_page = eq %last, 4096
    call @show_bits(%is_alias, %is_null, %is_page, false) ; => 11110
    %at_distance = offset @table, 16
    %distance = load i32 %at_distance
    call @show32(%distance) ; => -20
    %escapes = load i32 @escapes
    call @show32(%escapes) ; => 593162
    %kept = load i64 @replaceable
    call @show(%kept) ; => 11
    return
}

function @memory(%count: i64) {
    %first = slot 24 align 16
    %second = offset %first, 8
    %third = slot 8
    fill %first, 1, 24
    store %first, i8 2 in !"first field"
    store %second, i64 3 volatile in !second.field
    %whole = load i16 %first in !object
    %word = zext %whole to i64
    call @show(%word) ; => 258
    copy %third, %second, %count
    %copied = load i64 %third volatile
    call @show(%copied) ; => 3
    %next = offset %first, 1
    move %next, %first, %count
    %moved = load i32 %first
    call @show32(%moved) ; => 16843266
    store %third, i64 10 atomic
    %ten = atomic_swap %third, i64 20
    %twenty = atomic_add %third, %ten
    fence
    %thirty = compare_and_swap %third, %twenty, 0
    barrier
    %again = compare_and_swap %third, %thirty, 45
    %last = load i64 %third atomic
    %sum = add %again, %last
    call @show(%sum) ; => 75
    %mark = stack_save
    %more = stack_allocate %count
    store %more, %sum
    %back = load i64 %more
    stack_restore %mark
    call @show(%back) ; => 75
    return
}

c function @double(%x: i64) -> i64 pure {
    %twice = shl %x, 1 no_overflow
    return %twice
}

c function @successor(%x: i64) -> i64 {
    %next = add %x, 1
    return %next
}

function @"größe"(%a: i64) -> i64, f32, bool read_only no_collect {
    return %a, 0.5, true
}

internal c function @print(%format: ptr, ...) {
    %list = slot 32
    va_start %list
    call c @vprintf(%format, %list) -> i32
    return
}

internal c function @aggregates(%out: ptr result_address, %in: ptr by_value(24, 8), %low: i64 group(2, 16),
        %high: i64) {
    %own = load i64 %in
    store %in, i64 -1 volatile
    %span = sub %high, %low
    %sum = add %own, %span
    store %out, %sum
    return
}

internal c function @leave(%buffer: ptr) no_return {
    call c @longjmp(%buffer, i32 6) no_return
    unreachable
}

internal c function @come_back() -> i32 {
    %buffer = slot 512 align 16
    %status = call c @_setjmp(%buffer) -> i32 returns_twice
    %is_first = eq %status, 0
    branch %is_first, away, back
away:
    call @leave(%buffer)
    unreachable
back:
    return %status
}

function @count_down(%left: i64, %total: i64) -> i64 redefinable {
    %done = eq %left, 0
    branch %done, end, again
again:
    %fewer = sub %left, 1
    %more = add %total, %left
    tail_call @count_down(%fewer, %more)
end:
    return %total
}

function @forward(%target: ptr, %left: i64) -> i64 {
    tail_call managed %target(%left, i64 0)
}

function @calls() {
    %same, _, %flag = call @"größe"(21)
    %doubled = call c @twice(%same) -> i64
    %chosen = select %flag, %doubled, 0
    call @show(%chosen) ; => 42
    call @print(@text, @hello, i32 7, f64 1.5) ; => hello "wörld" \7 1.5
    %in = slot 24
    %out = slot 24
    fill %in, 0, 24
    store %in, i64 100
    call @aggregates(%out, %in, 2, 9)
    %result = load i64 %out
    call @show(%result) ; => 107
    %untouched = load i64 %in
    call @show(%untouched) ; => 100
    %status = call @come_back()
    call @show32(%status) ; => 6
    %sum = call @forward(@count_down, 100)
    call @show(%sum) ; => 5050
    return
}

function @fail(%kind: i64) -> i64 at "old.source":1:0 {
    switch %kind {
        0: explicit
        1: divide
        2: deep
        3: large
        4: outside
        5: stopped
        6: by_zero
        default: fine
    }
explicit:
    trap with 77 code -2 in @written_here at "old.source":12:9
divide:
    %zero = sub %kind, 1
    %quotient = sdiv %kind, %zero code 5 at "old.source":13:2
    return %quotient
deep:
    trap stack_overflow
large:
    trap overflow
outside:
    trap out_of_bounds with %kind
stopped:
    trap cancelled
by_zero:
    trap division_by_zero
fine:
    return 9
}

function @pass_on(%kind: i64) -> i64 {
    %result, %error, _, _, %value = call @fail(%kind) catching
    %trapped = ne %error, null
    branch %trapped, raise, "go on"
raise:
    rethrow %error, %value
"go on":
    return %result
}

internal function @show_trap(%kind: i64) {
    %result, _, %reason, %code, %value = call @pass_on(%kind) catching
    call c variadic @printf(@trap.format, %result, %reason, %code, %value) -> i32
    return
}

internal constant @trap.format = "result %ld reason %d code %d value %ld\n\0"

function @traps() {
    call @show_trap(0) ; => result 0 reason 0 code -2 value 77
    call @show_trap(1) ; => result 0 reason 1 code 5 value 0
    call @show_trap(2) ; => result 0 reason 2 code 0 value 0
    call @show_trap(3) ; => result 0 reason 3 code 0 value 0
    call @show_trap(4) ; => result 0 reason 4 code 0 value 4
    call @show_trap(6) ; => result 0 reason 1 code 0 value 0
    call @show_trap(-1) ; => result 9 reason 0 code 0 value 0
    return
}

; Adds the tag of its caller's one root to the word.
function @collect() no_inline {
    %frame = active_roots
    %at_word = offset %frame, 16
    %at_tag = offset %frame, 24
    %word = load i64 %at_word
    %tag = load i64 %at_tag
    %moved = add %word, %tag
    store %at_word, %moved
    return
}

function @roots() no_inline {
    %held = root i64 references_from 4
    root_set %held, 1000, 5
    call @collect()
    %word = root_get %held
    %tag = root_tag %held
    call @show(%word) ; => 1005
    call @show(%tag) ; => 5
    root_set %held, 1
    %no_tag = root_tag %held
    call @show(%no_tag) ; => 0
    return
}

; The blocks are not in the order of control, and the first branch is unreachable: both matter to a profile's sites.
function @control() entry_count 3 {
entry:
    jump loop(0, 0, 1)
never:
    branch true, never, done [1, 1] measured mispredicted 0.02
done:
    call @show(%total) ; => 3743
    call @show(%other) ; => 1
    return
work:
    %is_early = ult %i, 20
    %target = select %is_early, @successor, @double
    %result = call c %target(%i) -> i64 cold
    %sum = add %total, %result
    %is_small = ult %i, 10
    %hinted = expect %is_small, false probability 0.9
    branch %hinted, small, large unpredictable
small:
    jump loop(%next, %sum, %other)
large:
    jump loop(%next, %sum, %other)
round:
    %next = add %i, 1
    %low = and %i, 3
    %kind = sub %low, 1
    switch %kind { -1: swap [1], 2: loop(%next, %total, %other) [1], default: work [2] } hinted
swap:
    %is_valid = sge %i, 0
    %likely = expect %is_valid, true
    branch %likely, loop(%next, %total, %other), loop(%next, %other, %total) [0.97, rest] estimated
loop(%i: i64, %total: i64, %other: i64):
    %more = slt %i, 88
    branch %more, round, done [88, 1]
}

c function @never_called() {
    return
}

internal c function @first_destructor() {
    call @show(3) ; => 3
    return
}

internal c function @last_destructor() {
    call @show(4) ; => 4
    return
}
