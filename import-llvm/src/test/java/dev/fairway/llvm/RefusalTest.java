package dev.fairway.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.unit.Definition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal names its cause and its place. In the texts, {@code »} marks the place. */
class RefusalTest {
    private static final String HEADER = "define i32 @f(i32 %x, ptr %p, i1 %c) {\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %v = load »ppc_fp128, ptr %p                          | the type ppc_fp128 is not supported: use another
            %v = load »{i8, bfloat}, ptr %p                       | the type bfloat is not supported
            call void %p(»<3 x float> zeroinitializer)            | the vector <3 x float> as an argument
            %v = load »<300 x i8>, ptr %p                         | use vectors of up to 256
            %v = load <»vscale x 4 x i8>, ptr %p                  | 'vscale' is not supported
            %v = »load <8 x i1>, ptr %p                           | a vector <8 x i1> in memory
            %v = getelementptr i8, »<2 x ptr> undef, i64 1        | a vector of addresses
            »call void @llvm.x86.clwb(ptr %p)                     | llvm.x86.clwb is not supported: turn off
            »invoke void %p() to label %a unwind label %b         | in function 'f': exception handling is not
            call void asm »"nop; int3", ""()                      | the inline assembly 'int3' is not supported
            %v = call i32 asm »"movl $1, $0", "=r,r"(i32 1)       | the inline assembly 'movl $1,$0'
            call void asm »"cpuid; movw %ax, %bx", ""()           | the inline assembly 'movw %ax,%bx'
            »callbr void asm "", "!i"() to label %a [label %b]    | asm goto
            %v = »musttail call i32 (...) %p()                    | 'musttail' with variable arguments
            %v = »musttail call double %p()                       | what its caller returns
            call »win64cc void %p()                               | the calling convention 'win64cc'
            call void %p(ptr »nest %p)                            | 'nest' is not supported
            %v = load i8, ptr »addrspace(256) null                | addrspace(256) is not supported
            »call void @llvm.eh.sjlj.longjmp(ptr %p)              | use setjmp and longjmp
            %v = »call i64 @llvm.read_register.i64(metadata !0)   | the intrinsic llvm.read_register is not supported
            %v = »udiv i129 1, 1                                  | division of more than 128 bits
            %v = »mul i513 1, 1                                   | multiplication of more than 512 bits
            %v = »uitofp i200 1 to float                          | conversion to a float of more than 128 bits
            %v = »load atomic i128, ptr %p seq_cst, align 16      | an atomic access to i128
            %v = »atomicrmw uinc_wrap ptr %p, i8 1 seq_cst        | the atomic 'uinc_wrap' of i8 is not supported
            call void %p(»[99 x i8] zeroinitializer)              | passing [99 x i8] as a value
            %v = »phi [99 x i8] [undef, %0]                       | a phi of [99 x i8]
            %v = »va_arg ptr %p, i128                             | va_arg is supported for scalars
            %v = »alloca i64, i64 4611686018427387904             | at most 1 GiB
            %v = load »i5000, ptr %p                              | from 1 to 4096 bits
            """)
    void unsupportedInstructions(String instruction, String reason) {
        check(HEADER + instruction + "\nret i32 0\n}", reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            »@t = thread_local global i8 0  @g = global ptr @t    | @t is thread-local, so @g cannot hold
            @g = global bfloat »0xR3F80                           | in variable 'g': the type bfloat
            »@i = ifunc void (), ptr @i                           | whose resolver names no function of its type
            define »<16 x i32> @f() { unreachable }               | to or from a function that is not static
            @g = global ptr null, section »".init_array"          | use a constructor
            »module asm "nop"                                     | assembly at file scope
            define void @f() »prologue i8 1 { ret void }          | 'prologue' is not supported
            define void @f() »fresh_idea { ret void }             | the attribute 'fresh_idea'
            declare void @f(ptr »fresh_idea(4))  @g = global ptr @f | which 'g' uses: the attribute 'fresh_idea'
            define void @f() #0 {unreachable}  attributes #0 = {»"a"="b"} | the attribute "a"="b"
            @g = global i8 0, »partition "p"                      | the attribute 'partition'
            @g = global i8 0, »!associated !{}                    | the metadata !associated
            @g = »appending global [0 x i8] []                    | the linkage 'appending'
            !llvm.module.flags = !{»!{i32 1, !"fresh", i32 1}}    | the module flag "fresh"
            target triple = »"x86_64-apple-macosx14.0.0"          | the target 'x86_64-apple-macosx14.0.0'
            target triple = »"x86_64-pc-windows-msvc"             | --target=x86_64-linux-gnu
            target triple = »"i686-pc-linux-gnu"                  | the target 'i686-pc-linux-gnu'
            target triple = »"x86_64-pc-linux-gnux32"             | is not supported
            target datalayout = »"E-m:e"                          | the data layout 'E'
            target datalayout = »"e-p:32:32"                      | the data layout 'p:32:32'
            @g = global i32 »ptrtoint (ptr @g to i32)             | a linker cannot work out this value
            @g = global »[3000000000 x i8] zeroinitializer        | smaller than 2 GiB
            @g = global {[999999999 x i8], i8} {[999999999 x i8] undef, i8 »1} | at most 256 MiB
            """)
    void unsupportedGlobals(String text, String reason) {
        check(text, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ret i32 »%y                                           | %y is not defined
            ret »i64 0                                            | expected the type i32, found i64
            %v = add i64 »%x, 1                                   | %x is i32, not i64
            %v = fadd »i32 %x, 1                                  | expected a float, found i32
            %v = add i32 %x, »1.5                                 | expected a value of type i32, found '1.5'
            %v = »zext i32 %x to i8                               | zext cannot turn i32 into i8
            %v = icmp »olt i32 %x, 1                              | expected a predicate on integers
            %v = »frobnicate i32 %x                               | expected an instruction, found 'frobnicate'
            »%x = add i32 1, 1                                    | %x is defined twice
            %5 = add i32 1, 1  »%3 = add i32 1, 1                 | expected %6 or higher
            »%v = store i32 1, ptr %p                             | gives no value to name
            %v = add i32 1, 1  »next: ret i32 0                   | an instruction that ends the block
            br label »%missing                                    | the label %missing is not defined
            br label %a  a: br label %a  »a: ret i32 0            | the label %a is defined twice
            br label »%0                                          | nothing may branch to the first block
            %v = add i32 »%v, 1  ret i32 0                        | %v is not defined on every path
            br i1 %c, label %a, label %b  a: %v = add i32 1, 1  br label %b  b: ret i32 »%v | not defined on every
            br label %b  a: %v = add i32 1, 1  br label %b  b: ret i32 »%v | not defined on every path
            %u = add i8 %v, 1  »%v = add i32 1, 1                 | %v is i32, but was used as i8
            br label %a  a: %v = »phi i32 [1, %0]  br label %a    | no value for the predecessor %a
            br label %a  a: %v = phi i32 [1, %0], [»2, %a]  ret i32 0 | %a does not branch to this block
            br label %a  a: fence seq_cst  %v = »phi i32 [1, %0]  | a phi must come before
            switch i32 %x, label %a [i32 1, label %a »i32 1, label %a]  a: ret i32 0 | already has a case
            »br i1 %c, label %a, label %a, !prof !{!"branch_weights", i32 1}  a: ret i32 0 | 1 branch weights for 2
            %v = load i8, ptr %p, !tbaa »!9                       | !9 is not defined
            %v = load i8, ptr %p, align »3                        | a power of two
            %v = »getelementptr {i8}, ptr %p, i32 0, i32 1        | { i8 } has no member 1
            %v = »getelementptr {i8}, ptr %p, i32 0, i32 %x       | must be a constant
            %v = »getelementptr i8, ptr %p, i32 0, i32 0          | too many indices
            %v = »call i8 @llvm.ctpop.i32(i32 %x)                 | not the types that llvm.ctpop takes
            »call void @llvm.va_start(ptr %p)                     | needs a variadic function
            call »void (i8) %p(i32 1)                             | the arguments do not fit the type void (i8)
            call void »@g()                                       | @g is neither defined nor declared
            »call void asm "", "r,r"(i32 1)                       | do not fit its operands
            %v = alloca »%t                                       | the type %t is not defined
            %v = add i32 1, »§                                    | unexpected character U+00A7
            """)
    void malformedBodies(String body, String reason) {
        check(HEADER + body + "\n}", reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            »int main() { return 0; }                             | expected a definition or a declaration in LLVM IR
            define void @f() »{ ret void                          | this '{' is never closed
            @g = global [1 x i8] c»"a                             | this string does not end
            @g = global [2 x i8] »c"a"                            | this string is [1 x i8], not [2 x i8]
            @g = global [2 x i8] [i8 1»]                          | the rest of the 2 members
            @g = global i8 1 »2                                   | expected the next definition
            @g = global i8 1  »@g = global i8 2                   | @g is defined twice
            »@"a\\00b" = global i8 1                              | without a zero byte
            %t = type {%t}  @g = global »%t undef                 | contains itself
            %t = type opaque  @g = global »%t undef               | the type %t has no size
            @g = global »[99999999999 x [99999999999 x i8]] undef | larger than the address space
            »@a = alias i8, ptr @b  @b = alias i8, ptr @a         | an alias must lead to
            """)
    void malformedModules(String text, String reason) {
        check(text, reason);
    }

    @Test
    void allThatIsReachedIsListedAndNothingElse() {
        String text = """
        define void @f(ptr %p) {
          call void asm "int3", ""()
          %v = load bfloat, ptr %p
          %w = fadd bfloat %v, %v
          invoke void @g()
              to label %next unwind label %pad
        pad:
          %l = landingpad { ptr, i32 }
              cleanup
          resume { ptr, i32 } %l
        next:
          call void asm "hlt", ""()
          ret void
        }
        define internal void @g() {
          call void @llvm.x86.clwb(ptr null)
          ret void
        }
        define internal void @unused() {
          call void asm "cli", ""()
          ret void
        }
        """;
        assertThat(catchThrowableOfType(SourceException.class, () -> Modules.unit(text))
                        .getMessage()
                        .lines()
                        .filter(line -> line.contains(": error: "))
                        .map(line -> line.replaceAll(".*?:(\\d+):\\d+: error: | is not supported.*", "$1 ")
                                .strip()))
                .containsExactly(
                        "2 in function 'f': the inline assembly 'int3'",
                        "3 in function 'f': the type bfloat",
                        "5 in function 'f': exception handling",
                        "12 in function 'f': the inline assembly 'hlt'",
                        "16 in function 'g', which 'f' uses: the intrinsic llvm.x86.clwb");
    }

    @Test
    void whatNothingReachesIsDropped() {
        String text = """
        declare win64cc void @other()
        declare i32 @personality(...)
        @table = internal global ptr @odd
        define internal void @odd() {
          call win64cc void @other()
          ret void
        }
        define i32 @main() personality ptr @personality {
          ret i32 0
        }
        """;
        assertThat(Modules.unit(text).definitions())
                .extracting(Definition::name)
                .containsExactly("main");
    }

    @Test
    void nestingIsLimited() {
        check(
                "@g = global " + "[1 x ".repeat(200) + "»" + "[1 x ".repeat(9000) + "i8" + "]".repeat(9200) + " undef",
                "nest at most 200");
        check(
                "@g = global i64 " + "add (i64 1, i64 ".repeat(200) + "»" + "add (i64 1, i64 ".repeat(9000) + "1"
                        + ")".repeat(9200),
                "nest at most 200");
        String chain = IntStream.range(0, 9000)
                .mapToObj(i -> "%t" + (i + 1) + " = type {%t" + i + "}\n")
                .collect(Collectors.joining());
        check("%t0 = type {}\n" + chain + "@g = global »%t9000 undef", "nests more than 200");
    }

    @Test
    void bitcodeIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("program.ll"), new byte[] {'B', 'C', (byte) 0xC0, (byte) 0xDE, 0x35});
        assertThatThrownBy(() -> LlvmImporter.read(file))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining(":1:1: error: LLVM bitcode is not supported: compile with 'clang -S -emit-llvm'");
    }

    private static void check(String marked, String reason) {
        String before = marked.substring(0, marked.indexOf('»'));
        SourceException error =
                catchThrowableOfType(SourceException.class, () -> Modules.unit(marked.replace("»", "")));
        assertThat(error).as("the error for %s", marked).isNotNull();
        assertThat(error.reason()).contains(reason);
        assertThat(List.of(error.line(), error.column()))
                .as(error.getMessage())
                .containsExactly(before.split("\n", -1).length, before.length() - before.lastIndexOf('\n'));
    }
}
