package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.type.DataLayout;
import dev.fairway.llvm.type.LlvmType;
import java.util.stream.IntStream;

/**
 * Reads the initialisers of globals into bytes and references, and the targets of aliases. Plain numbers and strings go
 * straight to bytes. Anything else is read as code would be, into a scratch graph, and must fold to a {@link
 * LinkTimeValue}.
 */
public final class DataReader {
    /** Code reaches data with 32-bit displacements. */
    private static final long MAX_SIZE = Integer.MAX_VALUE;

    /** A short text can put a value at a high offset, and all that lies before it takes room. */
    private static final long MAX_INITIALISED_BYTES = 1 << 28;

    private final Outline module;
    private final LlvmLexer lexer;
    private final DataLayout layout;
    private final Lowering scratch;
    private final ConstantReader constants;
    private long initialisedBytes;

    public DataReader(Outline module) {
        this.module = module;
        this.lexer = module.lexer();
        this.layout = module.types().layout();
        this.scratch = Lowering.start(module, true);
        this.constants = new ConstantReader(scratch);
    }

    public DataDefinition readVariable(LlvmGlobal global) {
        lexer.seek(global.typePosition());
        LlvmType type = module.types().readSized();
        long size = layout.sizeOf(type);
        if (size > MAX_SIZE) {
            throw lexer.error(global.typePosition(), "a global must be smaller than 2 GiB");
        }
        DataImage image = new DataImage();
        readValue(global, image, type, 0);
        byte[] content = image.content();
        initialisedBytes += content.length;
        Attributes stated = readProperties();
        int alignment = stated.alignment() == 0 ? layout.alignmentOf(type) : stated.alignment();
        boolean isConstant = global.kind() == LlvmGlobal.Kind.CONSTANT && !global.isInitializedElsewhere();
        DataDefinition data = new DataDefinition(
                global.symbol(),
                global.linkage(stated),
                size,
                alignment,
                content,
                image.references(),
                isConstant,
                stated.section());
        if (data.linkage().binding() == Linkage.Binding.COMMON
                && (!data.isZero() || isConstant || data.section() != null)) {
            throw lexer.error(global.position(), "a 'common' variable is zero, is not constant, and has no section");
        }
        return data;
    }

    /** Returns an alias as it is written: its target may be another alias. */
    public Alias readAlias(LlvmGlobal global) {
        lexer.seek(global.typePosition());
        module.types().read();
        lexer.expect(LlvmToken.COMMA);
        int position = lexer.position();
        scratch.emitter().setPosition(position);
        boolean isExpression =
                lexer.at(Keyword.BITCAST) || lexer.at(Keyword.GETELEMENTPTR) || lexer.at(Keyword.INTTOPTR);
        LinkTimeValue target = LinkTimeValue.of(
                isExpression ? constants.value(LlvmType.POINTER).node() : constants.pointer());
        if (target == null || target.plus() == null || target.minus() != null) {
            throw lexer.error(position, "an alias must stand for a global, or a place in one");
        }
        Linkage linkage = global.linkage(readProperties());
        if (linkage.binding() == Linkage.Binding.COMMON) {
            throw lexer.error(global.position(), "only a variable can be 'common'");
        }
        return new Alias(global.symbol(), linkage, target.plus(), target.addend());
    }

    private void readValue(LlvmGlobal global, DataImage image, LlvmType type, int offset) {
        int position = lexer.position();
        if (ConstantReader.atZero(lexer)) {
            lexer.advance();
            return;
        }
        if (initialisedBytes + offset > MAX_INITIALISED_BYTES) {
            throw lexer.error("a module may have at most 256 MiB of data that is not zero");
        }
        if (lexer.at(LlvmToken.INTEGER) && type.isInteger() && type.isNative()) {
            image.putInteger(offset, lexer.number(), DataLayout.bytesOf(type));
            lexer.advance();
        } else if (lexer.at(Keyword.C)) {
            image.putBytes(offset, constants.expectString(type));
        } else if (type.isAggregate()) {
            constants.readMembers(
                    type,
                    index -> readValue(global, image, type.member(index), offset + (int) layout.offsetOf(type, index)));
        } else {
            scratch.emitter().setPosition(position);
            putScalars(global, image, constants.value(layout.requireValue(type, position)), offset);
        }
    }

    private void putScalars(LlvmGlobal global, DataImage image, LlvmValue value, int offset) {
        boolean isPacked = value.type().isVector() && !value.type().lane().isNative();
        LlvmValue scalars = isPacked ? scratch.conversions().toBits(value) : value;
        Node[] parts = value.type().hasVectorParts()
                ? IntStream.range(0, (int) value.type().count())
                        .mapToObj(i -> scratch.emitter().lane(value, i).node())
                        .toArray(Node[]::new)
                : scalars.parts();
        int end = offset + DataLayout.bytesOf(value.type());
        int at = offset;
        for (Node part : parts) {
            int bytes = Math.min(part.type().bytes(), end - at);
            putScalar(global, image, part, at, bytes);
            at += bytes;
        }
    }

    private void putScalar(LlvmGlobal global, DataImage image, Node node, int offset, int bytes) {
        LinkTimeValue value = LinkTimeValue.of(node);
        if (value != null && value.plus() == null && value.minus() == null) {
            image.putInteger(offset, value.addend(), bytes);
        } else if (value != null && value.plus() != null && value.minus() == null && bytes == Long.BYTES) {
            image.putReference(new DataDefinition.Reference(offset, value.plus(), value.addend(), false));
        } else if (value != null
                && value.plus() != null
                && global.symbol().equals(value.minus())
                && bytes == Integer.BYTES) {
            image.putReference(
                    new DataDefinition.Reference(offset, value.plus(), (int) (value.addend() + offset), true));
        } else {
            throw scratch.emitter().error("a linker cannot work out this value: set it in a constructor");
        }
    }

    /** Reads what follows the value. */
    private Attributes readProperties() {
        Attributes properties = Attributes.NONE;
        while (lexer.accept(LlvmToken.COMMA)) {
            if (lexer.at(LlvmToken.METADATA)) {
                module.attributes().skipAttachment();
            } else {
                lexer.require(LlvmToken.WORD);
                properties = properties.and(module.attributes().readAfterCall());
            }
        }
        module.attributes().readAfterCall();
        module.requireEndOfEntity();
        return properties;
    }
}
