package io.millrace.bpmn.model;

import static java.util.Objects.requireNonNullElse;

import io.millrace.bpmn.internal.Values;
import io.millrace.bpmn.internal.XmlElement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Users and groups, gathered from a pair of attributes and from BPMN's resource roles. */
record Identities(List<String> users, List<String> groups) {
    private static final Pattern TYPED = Pattern.compile("(user|group)\\s*\\((.*)\\)", Pattern.DOTALL);

    /** A role lists {@code user(x, y)} and {@code group(z)}; a bare name is a group. */
    static Identities of(@Nullable String userList, @Nullable String groupList, List<XmlElement> roles) {
        Set<String> users = new LinkedHashSet<>(Values.split(userList));
        Set<String> groups = new LinkedHashSet<>(Values.split(groupList));
        for (XmlElement role : roles) {
            for (String item : Values.splitOutsideParentheses(expressionOf(role))) {
                Matcher typed = TYPED.matcher(item);
                if (typed.matches()) {
                    (typed.group(1).equals("user") ? users : groups).addAll(Values.split(typed.group(2)));
                } else {
                    groups.add(item);
                }
            }
        }
        return new Identities(List.copyOf(users), List.copyOf(groups));
    }

    /** A role may also refer to a declared resource, whose name is that of a group. */
    Identities withResourcesOf(List<XmlElement> roles, References references) {
        Set<String> allGroups = new LinkedHashSet<>(groups);
        for (XmlElement role : roles) {
            String reference = role.childText("resourceRef");
            if (reference != null) {
                allGroups.add(requireNonNullElse(references.attributeOf("resource", reference, "name"), reference));
            }
        }
        return new Identities(users, List.copyOf(allGroups));
    }

    static @Nullable String expressionOf(@Nullable XmlElement role) {
        XmlElement assignment = role == null ? null : role.child("resourceAssignmentExpression");
        return assignment == null
                ? null
                : Values.either(assignment.childText("formalExpression"), assignment.childText("expression"));
    }
}
