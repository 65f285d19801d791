package io.millrace.engine.internal.compile;

import io.millrace.bpmn.model.UserTask;
import io.millrace.engine.internal.routing.UserTaskBehavior;
import io.millrace.engine.internal.task.TaskTemplate;
import io.millrace.engine.internal.tree.Behavior;
import io.millrace.engine.task.IdentityLinkType;
import io.millrace.persistence.mapping.Column;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Compiles user tasks. */
record UserTaskCompiler(Source source) {
    Behavior compile(UserTask task) {
        TaskTemplate template = new TaskTemplate(
                source.label(task.getName(), task),
                source.label(task.getDocumentation(), task),
                source.compileOptionalIdentities(task.getAssignee(), "assignee", task),
                source.compileOptionalIdentities(task.getOwner(), "owner", task),
                source.optional(task.getPriority(), task),
                source.optional(task.getDueDate(), task),
                source.label(task.getCategory(), task),
                source.label(task.getFormKey(), task),
                links(task));
        source.requireFits(task.getDocumentation(), Column.TEXT, "documentation", task);
        source.warnOfCalendar(task.getBusinessCalendarName(), task);
        source.tryLiteral(template.priority(), task, TaskTemplate::priorityOf);
        source.tryLiteral(template.dueDate(), task, date -> TaskTemplate.dueDateOf(date, source.now()));
        return new UserTaskBehavior(
                template,
                new ListenerCompiler(source).ofTask(task),
                source.condition(task.getSkipExpression(), task),
                new PolicyCompiler(source).compile(task),
                source.tools().jobs());
    }

    private List<TaskTemplate.Link> links(UserTask task) {
        List<TaskTemplate.Link> links = new ArrayList<>();
        links.add(link(IdentityLinkType.CANDIDATE, false, task.getCandidateUsers(), task));
        links.add(link(IdentityLinkType.CANDIDATE, true, task.getCandidateGroups(), task));
        task.getCustomUserIdentityLinks().forEach((type, ids) -> links.add(link(type, false, ids, task)));
        task.getCustomGroupIdentityLinks().forEach((type, ids) -> links.add(link(type, true, ids, task)));
        return links.stream().filter(link -> !link.ids().isEmpty()).toList();
    }

    private TaskTemplate.Link link(String type, boolean toGroups, Collection<String> ids, UserTask task) {
        return new TaskTemplate.Link(
                type,
                toGroups,
                ids.stream()
                        .map(id -> source.compileIdentities(id, type + (toGroups ? "Groups" : "Users"), task))
                        .toList());
    }
}
