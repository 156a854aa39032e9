fir 1

; Each thread has its own data. The comments with an arrow give what is printed.
thread_local @mine
thread_local initial_exec @fixed
internal data @mine = i32 7
internal data @fixed = i32 1
internal constant @format align 1 = "%d %d\n\0"

internal c function @show(%unused: ptr) -> ptr {
    %first = load i32 @mine
    %second = load i32 @fixed
    call c variadic @printf(@format, %first, %second) -> i32
    return null
}

c function @main(%count: i32) -> i32 {
    %frame = frame_address
    %has_frame = ne %frame, null
    %is_known = is_constant %count
    %one = zext %has_frame to i32
    %zero = zext %is_known to i32
    store @mine, %one
    store @fixed, %zero
    %thread = slot 8
    call c @pthread_create(%thread, ptr null, @show, ptr null) -> i32 ; => 7 1
    %started = load i64 %thread
    call c @pthread_join(%started, ptr null) -> i32
    call @show(null) ; => 1 0
    return 0
}
