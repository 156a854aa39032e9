;; The command runs this once, to learn which classes to archive. It uses a little of everything, and runs until its loop has
;; been optimised. warm-up.wasm is what `wat2wasm --debug-names` makes of it.
(module
  (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
  (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
  (type $step (func (param i32) (result i32)))
  (memory (export "memory") 1)
  (global $top (mut i32) (i32.const 4096))
  (table funcref (elem $mix $choose))
  (data (i32.const 0) "\10\00\00\00\01\00\00\00")

  (func $mix (type $step)
    (local $i i32) (local $sum f64)
    (global.set $top (i32.sub (global.get $top) (i32.const 16)))
    (loop $next
      (i64.store offset=256 (i32.shl (local.get $i) (i32.const 3)) (i64.extend_i32_s (local.get 0)))
      (local.set $sum (f64.add (local.get $sum) (f64.convert_i32_u (i32.load8_u offset=257 (local.get $i)))))
      (br_if $next (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.and (local.get 0) (i32.const 15)))))
    (global.set $top (i32.add (global.get $top) (i32.const 16)))
    (i32.div_s (i32.trunc_f64_s (local.get $sum)) (i32.const 7)))

  (func $choose (type $step)
    (block $other
      (block $copy
        (block $vector (br_table $vector $copy $other $vector $other (i32.rem_u (local.get 0) (i32.const 5))))
        (return (i32x4.extract_lane 1 (i32x4.add (v128.load (i32.const 256)) (i32x4.splat (local.get 0))))))
      (memory.copy (i32.const 512) (i32.const 256) (i32.and (local.get 0) (i32.const 31))))
    (select (call $mix (local.get 0)) (i32.const 3) (i32.eqz (i32.and (local.get 0) (i32.const 2)))))

  (func (export "_start")
    (local $round i32)
    (loop $next
      (i32.store (i32.const 128) (call_indirect (type $step) (local.get $round) (i32.and (local.get $round) (i32.const 1))))
      (br_if $next (i32.ne (local.tee $round (i32.add (local.get $round) (i32.const 1))) (i32.const 60000000))))
    (drop (memory.grow (i32.const 1)))
    (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))
    (call $exit (i32.const 0))))
