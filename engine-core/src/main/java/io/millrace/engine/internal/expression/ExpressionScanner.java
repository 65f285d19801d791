package io.millrace.engine.internal.expression;

import java.util.ArrayList;
import java.util.List;

/** Finds the expressions in a text, without loading the EL library. */
public final class ExpressionScanner {
    private ExpressionScanner() {}

    /** Returns the embedded expressions and the text between them, in order. */
    public static List<String> splitParts(String text) {
        List<String> parts = new ArrayList<>();
        int partStart = 0;
        int index = 0;
        while (index < text.length()) {
            boolean isEscaped = index > 0 && text.charAt(index - 1) == '\\';
            if (!isEscaped && isExpressionStart(text, index)) {
                int end = findExpressionEnd(text, index + 2);
                parts.add(text.substring(partStart, index));
                parts.add(text.substring(index, end));
                partStart = end;
                index = end;
            } else {
                index++;
            }
        }
        parts.add(text.substring(partStart));
        parts.removeIf(String::isEmpty);
        return parts;
    }

    static boolean isExpressionStart(String text, int index) {
        return text.startsWith("${", index) || text.startsWith("#{", index);
    }

    /** Returns the index after the string literal that begins at {@code startIndex}, or else after the code point. */
    static int findTokenEnd(String text, int startIndex) {
        int first = text.codePointAt(startIndex);
        int index = startIndex + Character.charCount(first);
        if (first != '\'' && first != '"') {
            return index;
        }
        while (index < text.length() && text.charAt(index) != first) {
            index += text.charAt(index) == '\\' ? 2 : 1;
        }
        return Math.min(index + 1, text.length());
    }

    /** Returns the index after the closing brace, or the length of {@code text} if that brace is missing. */
    private static int findExpressionEnd(String text, int bodyStart) {
        int index = bodyStart;
        for (int depth = 1; index < text.length() && depth > 0; index = findTokenEnd(text, index)) {
            switch (text.charAt(index)) {
                case '{' -> depth++;
                case '}' -> depth--;
                default -> {}
            }
        }
        return index;
    }
}
