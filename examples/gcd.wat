;; The source of gcd.wasm: wat2wasm --enable-tail-call --debug-names gcd.wat
(module
  (func $gcd (export "gcd") (param $a i64) (param $b i64) (result i64)
    (if (i64.eqz (local.get $b)) (then (return (local.get $a))))
    (return_call $gcd (local.get $b) (i64.rem_u (local.get $a) (local.get $b)))))
