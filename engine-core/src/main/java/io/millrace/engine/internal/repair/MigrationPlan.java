package io.millrace.engine.internal.repair;

import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.timeline.Replacements;
import io.millrace.engine.internal.tree.Definition;
import io.millrace.engine.internal.tree.Definitions;
import io.millrace.engine.internal.tree.Flow;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.runtime.Migration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which node of one definition becomes which of another. */
record MigrationPlan(Definition from, Definition to, Map<String, String> mappings, List<Migration.Obstacle> mistakes) {
    record Hindrance(
            @Nullable String processInstanceId, @Nullable String nodeId, String message)
            implements Migration.Obstacle {}

    static MigrationPlan of(
            CommandContext context, Definitions definitions, String fromId, String toId, Map<String, String> mappings) {
        Definition from = definitions.get(context, fromId);
        Definition to = definitions.get(context, toId);
        List<Migration.Obstacle> mistakes = new ArrayList<>();
        if (fromId.equals(toId)) {
            mistakes.add(new Hindrance(null, null, "The source and the target are the same definition"));
        }
        if (!definitions.row(context, fromId).tenantId.equals(definitions.row(context, toId).tenantId)) {
            mistakes.add(new Hindrance(null, null, "The two definitions belong to different tenants"));
        }
        new TreeMap<>(mappings).forEach((source, target) -> {
            if (from.graph().find(source) == null) {
                mistakes.add(new Hindrance(
                        null, source, "The mapping names '" + source + "', which '" + fromId + "' does not have"));
            }
            if (to.graph().find(target) == null) {
                mistakes.add(new Hindrance(
                        null, source, "The mapping names '" + target + "', which '" + toId + "' does not have"));
            }
        });
        return new MigrationPlan(from, to, mappings, mistakes);
    }

    /** To map a node that the target has too is to move its tokens, and not to rename it. */
    boolean keeps(String nodeId) {
        return to.graph().find(nodeId) != null;
    }

    /** The mappings that hold for finished visits too. */
    Map<String, String> renamings() {
        Map<String, String> renamings = new TreeMap<>(mappings);
        renamings.keySet().removeIf(this::keeps);
        return renamings;
    }

    @Nullable
    Node map(String nodeId) {
        return to.graph().find(Replacements.mapped(nodeId, mappings));
    }

    /** For a round of a loop, the round of the node that it maps to. */
    @Nullable
    Node map(Node node) {
        Node mapped = map(node.id);
        return mapped != null && node.equals(from.node(node.id).round) ? mapped.round : mapped;
    }

    /** The flow into the target that stands for the one a token came by: from the same node, or with the same id. */
    @Nullable
    Flow map(@Nullable Flow flow, Node target) {
        if (flow == null) {
            return null;
        }
        return Stream.concat(
                        target.incoming.stream()
                                .filter(each -> each.id().equals(flow.id())
                                        && each.source().equals(map(flow.source()))),
                        Stream.concat(
                                target.incoming.stream()
                                        .filter(each -> each.source().equals(map(flow.source()))),
                                target.incoming.stream()
                                        .filter(each -> each.id().equals(flow.id()))))
                .findFirst()
                .orElse(null);
    }
}
