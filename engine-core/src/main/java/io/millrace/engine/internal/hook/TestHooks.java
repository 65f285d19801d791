package io.millrace.engine.internal.hook;

import io.millrace.bpmn.model.BpmnModel;
import io.millrace.bpmn.model.FlowElement;
import io.millrace.bpmn.model.Process;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the test kit has put in the place of the application's code, and its watch on tokens. Empty in production. */
public final class TestHooks {
    /** Hears of each node that a token enters and each flow that it takes, on the thread that moves it. */
    public interface Watcher {
        void reached(BpmnModel model, Process process, FlowElement element);
    }

    /** The engine of the test that this thread works for. Of several engines of one name, it is the one that is meant. */
    public static final ThreadLocal<@Nullable Object> ENGINE_OF_TEST = new InheritableThreadLocal<>();

    /** By the name of the class that they replace. */
    public final Map<String, Object> delegates = new ConcurrentHashMap<>();

    /** The ids of the definitions that call activities start, by the key that they ask for. */
    public final Map<String, String> calledDefinitions = new ConcurrentHashMap<>();

    public volatile @Nullable Watcher watcher;

    public void clear() {
        delegates.clear();
        calledDefinitions.clear();
        watcher = null;
    }
}
