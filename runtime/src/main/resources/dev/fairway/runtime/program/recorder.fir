; Appends an instrumented object's counts to a profile when its process ends. See ObjectCompiler and InstrumentedProgram.
fir 1

constructor @fairway.record.start priority 0
destructor @fairway.record.end priority 0

internal data @process = i32 0
internal data @folder = zero 4096
internal data @file = ptr null
internal constant @variable = "FAIRWAY_PROFILE_OUT\0"
internal constant @header = "fairway-profile 2 raw\n\0"
internal constant @footer = "end\n\0"
internal constant @count_line = "%s %lld\n\0"
internal constant @branch_start = "%s runs %lld ones %lld\0"
internal constant @sample = " sample %016llx\0"
internal constant @branch_end = " last %016llx\n\0"
internal constant @edges_line = "%s true %lld false %lld\n\0"
internal constant @target_line = "target %s %lld\n\0"
internal constant @value_line = "is %lld %lld\n\0"
internal constant @failure = "fairway: error: cannot add to the profile %s: %m\n\0"
internal constant @other_kind = "fairway: error: %s exists and is no profile, so nothing was recorded\n\0"

; The program may yet change its folder and its environment.
internal c function @fairway.record.start() {
    %process = call c @getpid() -> i32
    store @process, %process
    call c @getcwd(@folder, i64 4096) -> ptr
    %chosen = call c @secure_getenv(@variable) -> ptr
    store @file, @default_file
    %is_set = ne %chosen, null
    branch %is_set, set, done
set:
    %copy = call c @strdup(%chosen) -> ptr
    store @file, %copy
    jump done
done:
    return
}

; A child of fork would repeat its parent's counts. One write keeps the parts of several processes apart.
internal c function @fairway.record.end() {
    %process = call c @getpid() -> i32
    %first = load i32 @process
    %is_child = ne %process, %first
    branch %is_child, done, prepare
prepare:
    %file = load ptr @file
    %text = slot 8
    %length = slot 8
    %out = call c @open_memstream(%text, %length) -> ptr
    %has_no_stream = eq %out, null
    branch %has_no_stream, failed, print
print:
    call @fairway.record.print(%out)
    %closed = call c @fclose(%out) -> i32
    %folder = call c variadic @open(@folder, i32 0x280000) -> i32                  ; O_PATH, O_CLOEXEC
    %descriptor = call c variadic @openat(%folder, %file, i32 0x80442, i32 0x1B6) -> i32 ; O_RDWR, O_CREAT, O_APPEND, O_CLOEXEC
    %is_missing = slt %descriptor, 0
    %is_short = ne %closed, 0
    %is_bad = or %is_missing, %is_short
    branch %is_bad, failed, inspect
inspect:
    %start = slot 16
    copy %start, @header, 16
    call c @pread(%descriptor, %start, i64 16, i64 0) -> i64
    %difference = call c @memcmp(%start, @header, i64 16) -> i32
    %is_other = ne %difference, 0
    branch %is_other, refuse, append
append:
    %bytes = load ptr %text
    %size = load i64 %length
    %written = call c @write(%descriptor, %bytes, %size) -> i64
    %is_whole = eq %written, %size
    branch %is_whole, clean_up, failed
refuse:
    call c variadic @dprintf(i32 2, @other_kind, %file) -> i32
    jump clean_up
clean_up:
    call c @close(%descriptor) -> i32
    call c @close(%folder) -> i32
    %buffer = load ptr %text
    call c @free(%buffer)
    jump done
failed:
    call c variadic @dprintf(i32 2, @failure, %file) -> i32
    jump done
done:
    return
}

internal c function @fairway.record.print(%out: ptr) {
    call c @fputs(@header, %out) -> i32
    jump next(@plan)
next(%step: ptr):
    %kind = load i8 %step
    %field = offset %step, 1
    %narrow = load i32 %field
    %place = zext %narrow to i64
    %counters = offset @counters, %place
    %word = load i64 %counters
    %line = offset %step, 9
    %length = call c @strlen(%line) -> i64
    %line_end = offset %line, %length
    %following = offset %line_end, 1
    %guard_field = offset %step, 5
    %narrow_guard = load i32 %guard_field
    %guard_place = zext %narrow_guard to i64
    %guard = offset @counters, %guard_place
    %guard_word = load i64 %guard
    %is_zero = eq %guard_word, 0
    %is_guarded = ugt %kind, 1
    %is_skipped = and %is_zero, %is_guarded
    branch %is_skipped, next(%following), taken
taken:
    switch %kind {
        1: word
        2: word
        3: two_way
        4: table
        5: table
        6: edges
        default: done
    }
edges:
    %true_field = offset %counters, 8
    %when_true = load i64 %true_field
    call c variadic @fprintf(%out, @edges_line, %line, %when_true, %word) -> i32
    jump next(%following)
word:
    call c variadic @fprintf(%out, @count_line, %line, %word) -> i32
    jump next(%following)
two_way:
    %distance = mul %place, RECORD_WORDS
    %record = offset @records, %distance
    call @fairway.record.branch(%out, %line, %record, %word)
    jump next(%following)
table:
    call c variadic @fprintf(%out, @count_line, %line, %word) -> i32
    %first = offset %counters, 8
    %end = offset %counters, TABLE_BYTES
    %has_targets = eq %kind, 4
    jump entries(%first)
entries(%entry: ptr):
    call @fairway.record.entry(%out, %entry, %has_targets)
    %next_entry = offset %entry, 16
    %has_more = ne %next_entry, %end
    branch %has_more, entries(%next_entry), next(%following)
done:
    call c @fputs(@footer, %out) -> i32
    return
}

internal c function @fairway.record.branch(%out: ptr, %line: ptr, %record: ptr, %run: i64) {
    %runs = load i64 %record
    %has_no_full_run = eq %runs, 0
    %is_empty = eq %run, 1
    %never_ran = and %has_no_full_run, %is_empty
    branch %never_ran, done, start
start:
    %ones_field = offset %record, 8
    %ones = load i64 %ones_field
    call c variadic @fprintf(%out, @branch_start, %line, %runs, %ones) -> i32
    %is_filling = ult %runs, SAMPLES
    %kept = select %is_filling, %runs, SAMPLES
    jump samples(%kept, %ones_field)
samples(%left: i64, %before: ptr):
    %is_last = eq %left, 0
    branch %is_last, last, one
one:
    %place = offset %before, 8
    %outcomes = load i64 %place
    call c variadic @fprintf(%out, @sample, %outcomes) -> i32
    %fewer = sub %left, 1
    jump samples(%fewer, %place)
last:
    call c variadic @fprintf(%out, @branch_end, %run) -> i32
    jump done
done:
    return
}

internal c function @fairway.record.entry(%out: ptr, %entry: ptr, %is_target: bool) {
    %address = load ptr %entry
    %count_field = offset %entry, 8
    %count = load i64 %count_field
    %is_unused = eq %count, 0
    branch %is_unused, done, used
used:
    branch %is_target, search(@targets, @names), number
number:
    call c variadic @fprintf(%out, @value_line, %address, %count) -> i32
    jump done
search(%known: ptr, %name: ptr):
    %length = call c @strlen(%name) -> i64
    %is_end = eq %length, 0
    branch %is_end, done, test
test:
    %candidate = load ptr %known
    %matches = eq %candidate, %address
    %next_known = offset %known, 8
    %name_end = offset %name, %length
    %next_name = offset %name_end, 1
    branch %matches, found, search(%next_known, %next_name)
found:
    call c variadic @fprintf(%out, @target_line, %name, %count) -> i32
    jump done
done:
    return
}
