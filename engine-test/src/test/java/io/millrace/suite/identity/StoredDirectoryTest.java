package io.millrace.suite.identity;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.builder.Code;
import io.millrace.suite.Suite;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredDirectoryTest extends Suite {
    @Test
    void expressionsReadMembershipsFromBothSides() {
        List.of("ann", "bob", "cy").forEach(id -> identity.saveUser(identity.newUser(id)));
        List.of("clerks", "managers").forEach(id -> identity.saveGroup(identity.newGroup(id)));
        identity.createMembership("bob", "clerks");
        identity.createMembership("ann", "clerks");
        identity.createMembership("cy", "managers");

        start(BpmnBuilder.process("p")
                .startEvent("start")
                .serviceTask("members", Code.expression("${log.add(directory.membersOf('clerks'))}"))
                .serviceTask("groups", Code.expression("${log.add(directory.groupsOf('cy'))}"))
                .serviceTask("nobody", Code.expression("${log.add(directory.groupsOf(null))}")));

        assertThat(logged()).containsExactly(List.of("ann", "bob"), List.of("managers"), List.of());
    }
}
