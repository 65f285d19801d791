package io.millrace.benchmarks.workload;

import java.util.Map;

final class Straight extends InstanceWorkload {
    Straight() {
        super("straight", 0, 10);
    }

    @Override
    public void perform(Stage stage) {
        start(stage, Map.of("amount", 1200, "customer", "ACME", "urgent", true, "rate", 0.19, "order", 4711L));
    }

    @Override
    public void verify(Stage stage) {
        super.verify(stage);
        stage.database.expectRows(5 * started(), "ACT_HI_VARINST where NAME_ <> 'group'");
        stage.database.expectRows(started(), "ACT_HI_VARINST where NAME_ = 'amount' and LONG_ = 1200");
        expectExpressionsToRun(stage);
    }

    /** The steps keep no result, so it is by failing that they show that they compute one. */
    private static void expectExpressionsToRun(Stage stage) {
        try {
            stage.driver.start("straight", Map.of("amount", "not a number"));
        } catch (RuntimeException expected) {
            return;
        }
        throw new IllegalStateException("The steps of 'straight' have added a number to a text");
    }
}
