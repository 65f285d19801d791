package io.millrace.suite.job;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.Code;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.command.AbstractCommandInterceptor;
import io.millrace.engine.command.Command;
import io.millrace.engine.command.CommandConfig;
import io.millrace.engine.identity.Authentication;
import io.millrace.suite.Scenario;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@MillraceTest(ThreadIsolationTest.SingleThread.class)
class ThreadIsolationTest extends Scenario {
    private static final BlockingQueue<String> USERS_OF_JOBS = new LinkedBlockingQueue<>();
    private static final BlockingQueue<String> USERS_OF_POLLS = new LinkedBlockingQueue<>();

    public static class SingleThread implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration
                    .setBeans(Map.of("threads", new ThreadModifier()))
                    .setCustomPreCommandInterceptors(List.of(new PollInterceptor()))
                    .setAsyncExecutorMaxPoolSize(1);
        }
    }

    public static class ThreadModifier {
        public void modify(boolean failing) {
            USERS_OF_JOBS.add(String.valueOf(Authentication.getAuthenticatedUserId()));
            Authentication.setAuthenticatedUserId("mallory");
            Thread thread = Thread.currentThread();
            thread.setContextClassLoader(new ClassLoader(thread.getContextClassLoader()) {});
            if (failing) {
                throw new IllegalStateException("The delegate has failed");
            }
        }
    }

    private static class PollInterceptor extends AbstractCommandInterceptor {
        @Override
        public <T> T execute(CommandConfig config, Command<T> command) {
            if (command.toString().equals("claimJobs")) {
                USERS_OF_POLLS.add(String.valueOf(Authentication.getAuthenticatedUserId()));
                Authentication.setAuthenticatedUserId("poller");
            }
            return next.execute(config, command);
        }
    }

    @AfterEach
    void clearUsers() {
        Authentication.setAuthenticatedUserId(null);
        USERS_OF_JOBS.clear();
    }

    @Test
    void restoresCallerStateAfterExecuteJob() {
        ClassLoader classLoader = Thread.currentThread().getContextClassLoader();
        startJob(false);
        runJob();
        assertThat(Authentication.getAuthenticatedUserId()).isNull();

        startJob(true);
        Authentication.setAuthenticatedUserId("operator");
        assertThatThrownBy(this::runJob).hasMessageContaining("The delegate has failed");

        assertThat(Authentication.getAuthenticatedUserId()).isEqualTo("operator");
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(classLoader);
        assertThat(USERS_OF_JOBS).containsExactly("null", "operator");
    }

    @Test
    void clearsUserOnExecutorThreads() throws InterruptedException {
        engine.getProcessEngineConfiguration().getAsyncExecutor().start();
        for (boolean failing : List.of(false, true, false)) {
            startJob(failing);
            assertThat(USERS_OF_JOBS.poll(60, SECONDS)).isEqualTo("null");
        }
        for (int pollIndex = 0; pollIndex < 2; pollIndex++) {
            assertThat(USERS_OF_POLLS.poll(60, SECONDS)).isEqualTo("null");
        }
    }

    private void startJob(boolean failing) {
        start(
                begin().serviceTask("work", Code.expression("${threads.modify(failing)}"), task -> task.async()),
                "failing",
                failing);
    }
}
