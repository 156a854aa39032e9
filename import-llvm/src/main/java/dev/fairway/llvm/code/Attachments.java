package dev.fairway.llvm.code;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Branch;
import dev.fairway.llvm.outline.AliasRegions;
import dev.fairway.llvm.outline.DebugLocations;
import dev.fairway.llvm.outline.Metadata;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Unsupported;
import org.jspecify.annotations.Nullable;

/** What may end an instruction: an alignment, and attached metadata. One instance serves them all in turn. */
final class Attachments {
    private final LlvmLexer lexer;
    private final Metadata metadata;
    private final AliasRegions regions;
    private final int aliasTagKey;
    private final int profileKey;
    private final int unpredictableKey;
    private final int locationKey;
    private final DebugLocations locations;

    /** A few endings, such as {@code , align 4, !tbaa !5}, make up a third of most texts. So each is read just once. */
    private final NameMap<Ending> endings = new NameMap<>();

    private record Ending(int alignment, AliasClass region) {}

    private int alignment;
    private boolean unpredictable;

    /** With debug information, nearly every ending is another. */
    private boolean hasLocations;

    private AliasClass region = AliasClass.ANY;
    private Metadata.@Nullable Tuple profile;
    private @Nullable SourcePosition position;

    Attachments(Outline module) {
        this.lexer = module.lexer();
        this.metadata = module.metadata();
        this.regions = new AliasRegions(metadata);
        this.aliasTagKey = lexer.keyOf("tbaa");
        this.profileKey = lexer.keyOf("prof");
        this.unpredictableKey = lexer.keyOf("unpredictable");
        this.locationKey = lexer.keyOf("dbg");
        this.locations = new DebugLocations(lexer, metadata);
    }

    Attachments read() {
        alignment = 0;
        region = AliasClass.ANY;
        profile = null;
        unpredictable = false;
        if (!lexer.at(LlvmToken.COMMA)) {
            return this;
        }
        int key = hasLocations ? -1 : lexer.keyOfRestOfLine();
        Ending known = key < 0 ? null : endings.get(key);
        if (known != null) {
            alignment = known.alignment;
            region = known.region;
            lexer.skipRestOfLine();
        }
        if (lexer.at(LlvmToken.COMMA)) {
            readList();
            if (key >= 0
                    && known == null
                    && lexer.tookRestOfLine()
                    && profile == null
                    && !unpredictable
                    && !hasLocations) {
                endings.put(key, new Ending(alignment, region));
            }
        }
        return this;
    }

    private void readList() {
        while (lexer.accept(LlvmToken.COMMA)) {
            if (lexer.accept(Keyword.ALIGN)) {
                alignment = lexer.expectAlignment();
            } else if (lexer.at(Keyword.ADDRSPACE)) {
                throw lexer.refuse(Unsupported.ADDRESS_SPACE);
            } else {
                readMetadata(lexer.expectName(LlvmToken.METADATA));
            }
        }
    }

    private void readMetadata(int kind) {
        if (kind == aliasTagKey) {
            region = regions.of(metadata.expectNode());
        } else if (kind == profileKey) {
            profile = metadata.expectNode();
        } else {
            unpredictable |= kind == unpredictableKey;
            hasLocations |= kind == locationKey;
            if (kind == locationKey && position == null) {
                position = locations.peek();
            }
            Metadata.skipNode(lexer);
        }
    }

    /** Returns zero if none was given. */
    int alignment() {
        return alignment;
    }

    /** Returns what {@code !unpredictable} says about a branch. */
    double mispredictionRate() {
        return unpredictable ? Branch.UNPREDICTABLE : Double.NaN;
    }

    /** Returns what {@code !dbg} has said since the last call. */
    @Nullable
    SourcePosition takePosition() {
        SourcePosition said = position;
        position = null;
        return said;
    }

    AliasClass region() {
        return region;
    }

    Metadata.@Nullable Weights weights() {
        return profile == null ? null : metadata.weights(profile);
    }
}
