package dev.fairway.opt.osr;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;

/** Reads and writes values of any type in words of one size, counted from a first one. */
record OsrBuffer(Folder values, Node address, int wordBytes, int firstWord) {
    OsrBuffer from(int word) {
        return new OsrBuffer(values, address, wordBytes, firstWord + word);
    }

    /** Loads at the end of a block. */
    Node load(Block block, int word, Type type) {
        return typed(block.append(newLoad(word, type)), type);
    }

    Node loadAtStart(Block block, int word, Type type) {
        return typed(block.insertAfter(newLoad(word, type)), type);
    }

    /** Stores at the end of a block. */
    void store(Block block, int word, Node value) {
        Node stored = value.type() == Type.BOOL ? values.convert(Op.ZEXT, Type.I8, value) : value;
        block.append(new Store(addressOf(word), stored));
    }

    private Load newLoad(int word, Type type) {
        return new Load(type == Type.BOOL ? Type.I8 : type, addressOf(word));
    }

    private Node typed(Load load, Type type) {
        return type == Type.BOOL ? values.convert(Op.TRUNC, Type.BOOL, load) : load;
    }

    private Node addressOf(int word) {
        return values.offset(address, (long) (firstWord + word) * wordBytes);
    }
}
