package dev.fairway.ir.support;

/** Makes a name from the input harmless in a line of text. */
public final class Printable {
    private Printable() {}

    /** Spells a backslash, and whatever is invisible or could end or reorder a line, as an escape. */
    public static String of(String name) {

        StringBuilder text = new StringBuilder(name.length());
        name.codePoints().forEach(character -> {
            if (character == '\\') {
                text.append("\\\\");
            } else if (isVisible(character)) {
                text.appendCodePoint(character);
            } else {
                text.append("\\u{").append(Integer.toHexString(character)).append('}');
            }
        });
        return text.toString();
    }

    private static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.SURROGATE,
                    Character.UNASSIGNED -> false;
            default -> true;
        };
    }
}
