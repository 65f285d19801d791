package io.millrace.engine;

import io.millrace.engine.internal.hook.TestHooks;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The engines that are open in this JVM, by name. Building an engine enters it here, and closing it takes it out. */
public final class ProcessEngines {
    public static final String NAME_DEFAULT = "default";

    private static final Deque<ProcessEngine> NEWEST_FIRST = new ConcurrentLinkedDeque<>();
    private static final Object BUILDING = new Object();

    private ProcessEngines() {}

    /**
     * The engine named {@code default}. If none is open, it is built from {@code millrace.properties} on the class
     * path, whose keys are the setters of {@link ProcessEngineConfiguration}, as in {@code jdbcUrl=...}.
     *
     * @throws MillraceException if there is no such engine and no such file
     */
    public static ProcessEngine getDefaultProcessEngine() {
        return named(NAME_DEFAULT).orElseGet(() -> {
            synchronized (BUILDING) {
                return named(NAME_DEFAULT).orElseGet(() -> PropertiesFile.load().buildProcessEngine());
            }
        });
    }

    /** The newest open engine of that name, or null. For {@code default}, see {@link #getDefaultProcessEngine}. */
    public static @Nullable ProcessEngine getProcessEngine(String name) {
        return NAME_DEFAULT.equals(name)
                ? getDefaultProcessEngine()
                : named(name).orElse(null);
    }

    /** A copy. It builds no engine. */
    public static Map<String, ProcessEngine> getProcessEngines() {
        Map<String, ProcessEngine> byName = new TreeMap<>();
        NEWEST_FIRST.forEach(engine -> byName.putIfAbsent(engine.getName(), engine));
        return byName;
    }

    /** Closes every open engine. */
    public static void destroy() {
        List.copyOf(NEWEST_FIRST).forEach(ProcessEngine::close);
    }

    /** Returns what takes the engine out again. */
    static Runnable register(ProcessEngine engine) {
        NEWEST_FIRST.push(engine);
        return () -> NEWEST_FIRST.remove(engine);
    }

    private static Optional<ProcessEngine> named(String name) {
        List<ProcessEngine> namesakes = NEWEST_FIRST.stream()
                .filter(engine -> engine.getName().equals(name))
                .toList();
        return namesakes.stream()
                .filter(engine -> engine.equals(TestHooks.ENGINE_OF_TEST.get()))
                .findFirst()
                .or(() -> namesakes.stream().findFirst());
    }
}
