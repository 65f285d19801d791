package io.millrace.engine.internal.expression;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The EL library's grammar lacks some of the letters that Java allows in names, all of Korean among them. It is handed
 * such a letter as a mark followed by hex digits. Plain text and string literals stay as they are.
 */
final class EscapedNames {
    /** A letter to the grammar, and unassigned in Unicode. */
    private static final char MARK = 0x1FFF;

    private static final Pattern ESCAPED = Pattern.compile(MARK + "(0\\p{XDigit}{5})");

    private EscapedNames() {}

    static void appendCodePoint(StringBuilder source, int codePoint) {
        if (isMissingLetter(codePoint)) {
            source.append(MARK).append(HexFormat.of().toHexDigits(codePoint, 6));
        } else {
            source.appendCodePoint(codePoint);
        }
    }

    static String restore(String text) {
        return text.indexOf(MARK) < 0
                ? text
                : ESCAPED.matcher(text)
                        .replaceAll(match ->
                                Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(match.group(1)))));
    }

    private static boolean isMissingLetter(int c) {
        boolean kana = c >= 0x3040 && c <= 0x318F;
        boolean commonHan = c >= 0x4E00 && c <= 0x9FFF;
        return c > MARK && !kana && !commonHan && Character.isLetterOrDigit(c);
    }
}
