package io.millrace.engine.internal.boot;

import io.millrace.bpmn.validation.Finding;
import io.millrace.engine.Limits;
import io.millrace.engine.ProcessEngineLifecycleListener;
import io.millrace.engine.history.HistoryLevel;
import io.millrace.engine.internal.time.EngineClock;
import io.millrace.engine.runtime.Clock;
import org.jspecify.annotations.Nullable;

/** All that a configuration has been told, by topic. */
public final class Settings {
    public final DatabaseSettings database = new DatabaseSettings();
    public final CodeSettings code = new CodeSettings();
    public final JobSettings jobs = new JobSettings();
    public final DiagramSettings diagrams = new DiagramSettings();
    public final EventSettings events = new EventSettings();
    public final ExtensionSettings extensions = new ExtensionSettings();

    public final RetentionSettings retention = new RetentionSettings();
    public String name = "default";
    public HistoryLevel historyLevel = HistoryLevel.AUDIT;
    public Limits limits = Limits.DEFAULT;
    public boolean repeatableByDefault;
    public Finding.Severity soundness = Finding.Severity.WARNING;
    public int definitionCacheLimit = 1000;
    public Clock clock = new EngineClock();
    public @Nullable ProcessEngineLifecycleListener lifecycleListener;
}
