package io.millrace.bpmn.internal;

import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The small notations used inside attribute values. */
public final class Values {
    private Values() {}

    /** An XML Schema boolean, in any letter case; null for anything else. */
    public static @Nullable Boolean toBoolean(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> null;
        };
    }

    public static boolean flag(@Nullable String text, boolean byDefault) {
        Boolean value = text == null ? null : toBoolean(text);
        return value == null ? byDefault : value;
    }

    /** What {@code parser} makes of the text; null if there is none, or if it is not a number or date as required. */
    public static <T> @Nullable T parse(@Nullable String text, Function<String, T> parser) {
        try {
            return text == null ? null : parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            return null;
        }
    }

    public static @Nullable String either(@Nullable String preferred, @Nullable String otherwise) {
        return preferred != null ? preferred : otherwise;
    }

    /** Splits at the commas that are outside expressions, and drops blank items. */
    public static List<String> split(@Nullable String list) {
        return split(list, false);
    }

    /** Like {@link #split(String)}, but {@code user(a, b)} is one item. */
    public static List<String> splitOutsideParentheses(@Nullable String list) {
        return split(list, true);
    }

    private static List<String> split(@Nullable String list, boolean skipsParentheses) {
        if (list == null) {
            return List.of();
        }
        List<String> items = new ArrayList<>();
        int start = 0;
        int at = 0;
        int parenthesisDepth = 0;
        while (at < list.length()) {
            if (list.startsWith("${", at) || list.startsWith("#{", at)) {
                at = endOfExpression(list, at + 2);
                continue;
            }
            char character = list.charAt(at++);
            if (character == '(' && skipsParentheses) {
                parenthesisDepth++;
            } else if (character == ')' && parenthesisDepth > 0) {
                parenthesisDepth--;
            } else if (character == ',' && parenthesisDepth == 0) {
                items.add(list.substring(start, at - 1));
                start = at;
            }
        }
        items.add(list.substring(start));
        return items.stream().map(String::strip).filter(item -> !item.isEmpty()).toList();
    }

    private static int endOfExpression(String text, int from) {
        int depth = 1;
        char quote = 0;
        int at = from;
        while (at < text.length() && depth > 0) {
            char c = text.charAt(at++);
            if (quote != 0) {
                if (c == '\\') {
                    at++;
                } else if (c == quote) {
                    quote = 0;
                }
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else if (c == '{') {
                depth++;
            } else if (c == '}') {
                depth--;
            }
        }
        return at;
    }
}
