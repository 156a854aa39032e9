fairway-profile 1
function "aggregates" hash 176ff859bb1fc607 calls 1
function "calls" hash 5bd692d114ab84b2 calls 1
function "collect" hash ed2104d3a0ebe669 calls 1
function "come_back" hash 73ac350495f2e5ea calls 1
  branch 0 true 1 false 1 missed 0
function "comparisons" hash 04135b153c73a5ea calls 1
function "control" hash bf4beaaf8012693e calls 1
  call 0 total 44
    target "double" 34
    target "successor" 10
  branch 1 true 5 false 39 missed 0
  switch 2 default 44
    case -1 22
    case 2 22
  branch 3 true 22 false 0 missed 0
  branch 4 true 88 false 1 missed 1
function "count_down" hash deda094375db3391 calls 101
  branch 0 true 1 false 100 missed 1
function "data" hash 1789026d5229f9bb calls 1
function "double" hash 21b6087b2090b3ff calls 35
function "fail" hash 7b62370cf8312a8d calls 7
  switch 0 default 1
    case 0 1
    case 1 1
    case 2 1
    case 3 1
    case 4 1
    case 6 1
function "first_constructor" hash 4dd54a51b3a251d9 calls 1
function "first_destructor" hash 7561326d9bb52310 calls 1
function "floats" hash 76d71e559661f0ba calls 1
function "forward" hash 1ec4ec9b9b2c2c15 calls 1
function "größe" hash 5fbc60966feffbd3 calls 1
function "integers" hash 1e765cedcca1c6ab calls 1
function "last_destructor" hash e8597363de2a8e32 calls 1
function "leave" hash 9196263e648bcfb1 calls 1
function "main" hash 5e05fdb7f2381d6f calls 1
function "memory" hash 9374b74ea77e1b88 calls 1
function "never_called" hash dde1aa0f6d203113 calls 0
function "pass_on" hash 2b3cb512bd3043a9 calls 7
  branch 0 true 6 false 1 missed 1
function "print" hash 1c382cfab25e35c2 calls 1
function "roots" hash 7d175737043b61b7 calls 1
function "second_constructor" hash 5aa8e0a322720e1e calls 1
function "show" hash b921639156299555 calls 74
function "show32" hash 06e668f54fb85944 calls 25
function "show_bits" hash 68fe276638d7378e calls 26
function "show_float" hash d61c61dfc644b353 calls 7
function "show_trap" hash c4a6e6b08fec0fcf calls 7
function "successor" hash c91423b5bf50c7b8 calls 10
function "traps" hash d48cc954b13f50fc calls 1
end
