package dev.fairway.llvm.lower;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;

/** A call of an intrinsic. Its accessors check the types, since the text may declare an intrinsic with any. */
record IntrinsicCall(LlvmEmitter emitter, String name, LlvmType result, List<LlvmValue> arguments) {
    LlvmValue argument(int index) {
        require(index < arguments.size());
        return arguments.get(index);
    }

    LlvmValue argument(int index, LlvmType type) {
        require(argument(index).type() == type);
        return argument(index);
    }

    /** Returns an argument that has the type of the first. */
    LlvmValue like(int index) {
        return argument(index, argument(0).type());
    }

    LlvmValue integer(int index) {
        require(argument(index).type().isInteger());
        return argument(index);
    }

    /** Returns a float that has the type of the first argument. */
    LlvmValue number(int index) {
        require(like(index).type().isFloat());
        return like(index);
    }

    LlvmValue vector(int index) {
        require(argument(index).type().isRegularVector());
        return argument(index);
    }

    Node pointer(int index) {
        return argument(index, LlvmType.POINTER).node();
    }

    long constant(int index) {
        require(integer(index).node() instanceof Constant);
        return ((Constant) integer(index).node()).unsigned();
    }

    LlvmType integerResult() {
        require(result.isInteger());
        return result;
    }

    IntrinsicCall lane(int index) {
        for (LlvmValue argument : arguments) {
            require(!argument.type().isVector() || argument.type().count() == result.count());
        }
        return new IntrinsicCall(
                emitter,
                name,
                result.lane(),
                arguments.stream().map(each -> emitter.lane(each, index)).toList());
    }

    void require(boolean fits) {
        if (!fits) {
            throw emitter.error("these are not the types that llvm." + name + " takes and gives");
        }
    }
}
