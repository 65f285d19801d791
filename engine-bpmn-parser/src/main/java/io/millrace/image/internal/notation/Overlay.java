package io.millrace.image.internal.notation;

import io.millrace.bpmn.model.BaseElement;
import io.millrace.image.internal.layout.Link;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a picture shows beyond the model: accents and handlers, by element id. */
public final class Overlay {
    private record Ends(@Nullable String sourceId, @Nullable String targetId) {}

    private final Map<String, Accent> byId = new HashMap<>();
    private final Map<Ends, Accent> byEnds = new HashMap<>();
    private final Map<String, Set<String>> handlers = new HashMap<>();

    public void accent(String id, Accent accent) {
        byId.put(id, accent);
    }

    public void accent(String sourceId, String targetId, Accent accent) {
        byEnds.put(new Ends(sourceId, targetId), accent);
    }

    public void addHandlers(String id, Collection<String> names) {
        Set<String> known = handlers.computeIfAbsent(id, _ -> new LinkedHashSet<>());
        names.stream().filter(name -> name != null && !name.isBlank()).forEach(known::add);
    }

    Accent accentOf(BaseElement element) {
        return element.getId() == null ? Accent.NONE : byId.getOrDefault(element.getId(), Accent.NONE);
    }

    Accent accentOf(Link link) {
        Accent accent = byEnds.getOrDefault(new Ends(link.sourceId(), link.targetId()), Accent.NONE);
        return link.id() == null ? accent : byId.getOrDefault(link.id(), accent);
    }

    /** The names in one line; empty if there are none. */
    String handlersOf(BaseElement element) {
        return String.join(", ", handlers.getOrDefault(element.getId(), Set.of()));
    }
}
