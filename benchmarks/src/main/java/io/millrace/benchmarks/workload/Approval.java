package io.millrace.benchmarks.workload;

import java.util.Map;

final class Approval extends InstanceWorkload {
    Approval() {
        super("approval", 3, 0);
    }

    @Override
    public void perform(Stage stage) {
        String instanceId = start(stage, Map.of("applicant", "user0", "amount", 1200));
        for (int level = 1; level <= 3; level++) {
            String taskId = stage.driver.tasksOf(instanceId, "group" + level).get(0);
            stage.driver.claim(taskId, "user" + level);
            stage.driver.complete(taskId, Map.of("approved", true));
        }
    }

    @Override
    public void verify(Stage stage) {
        super.verify(stage);
        stage.database.expectRows(3 * started(), "ACT_HI_VARINST where NAME_ <> 'group'");
        stage.database.expectRows(started(), "ACT_HI_VARINST where NAME_ = 'approved' and LONG_ = 1");
    }
}
