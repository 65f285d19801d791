package io.millrace.test;

import io.millrace.engine.internal.hook.TestHooks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** The engines of one test run, by their configurers. Building one takes far longer than emptying one. */
final class EnginePool implements ClosedByJUnit {
    private final Map<List<Class<? extends EngineConfigurer>>, Queue<TestEngine>> idle = new ConcurrentHashMap<>();
    private final Queue<TestEngine> all = new ConcurrentLinkedQueue<>();

    /** Held by the test that uses a database which is not its engine's own. */
    private final Semaphore sharedDatabase = new Semaphore(1, true);

    /** One test's use of an engine. */
    record Loan(TestEngine engine, Runnable giveBack) implements AutoCloseable {
        @Override
        public void close() {
            giveBack.run();
        }
    }

    Loan lend(List<Class<? extends EngineConfigurer>> configurers) {
        Queue<TestEngine> alike = idle.computeIfAbsent(configurers, unseen -> new ConcurrentLinkedQueue<>());
        Turn turn = new Turn();
        Object outer = TestHooks.ENGINE_OF_TEST.get();
        Runnable leave = () -> {
            TestHooks.ENGINE_OF_TEST.set(outer);
            turn.end();
        };
        try {
            TestEngine engine = Optional.ofNullable(alike.poll()).orElseGet(() -> build(configurers, turn));
            if (!engine.ownsDatabase()) {
                turn.await();
            }
            TestHooks.ENGINE_OF_TEST.set(engine.engine());
            try {
                engine.begin();
            } catch (RuntimeException e) {
                alike.add(engine); // Or each test on a database with other data would build one more.
                throw e;
            }
            return new Loan(engine, () -> {
                try {
                    engine.reset();
                    alike.add(engine);
                } finally {
                    leave.run();
                }
            });
        } catch (RuntimeException | Error e) {
            leave.run();
            throw e;
        }
    }

    @Override
    public void close() {
        all.forEach(engine -> engine.engine().close());
    }

    private TestEngine build(List<Class<? extends EngineConfigurer>> configurers, Turn turn) {
        TestEngine engine = TestEngine.build(configurers, turn::await);
        all.add(engine);
        return engine;
    }

    /** One test's turn on the shared database. */
    private final class Turn {
        private boolean held;

        void await() {
            if (!held) {
                sharedDatabase.acquireUninterruptibly();
                held = true;
            }
        }

        void end() {
            if (held) {
                held = false;
                sharedDatabase.release();
            }
        }
    }
}
