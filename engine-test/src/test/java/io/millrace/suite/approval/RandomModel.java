package io.millrace.suite.approval;

import io.millrace.suite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** A sound model of nested blocks. Its conditions read the variables v0 to v3, and a loop reads the outcome "again". */
final class RandomModel {
    static final List<String> USERS = List.of("zhang", "li", "wang", "zhao", "qian");

    static final String MESSAGE_NAME = "event";

    private static final String MESSAGE = "<messageEventDefinition messageRef='event'/>";
    private static final String TIMER = "<timerEventDefinition><timeDuration>P1D</timeDuration></timerEventDefinition>";

    private record Block(String first, String last) {}

    private final Random random;
    private final List<String> calledProcesses = new ArrayList<>();
    private final boolean withSideEffects;
    private int ids;

    /** How many loops and multi-instance activities enclose the block that is being generated. */
    private int loopDepth;

    /**
     * @param withSideEffects adds jobs, messages, non-interrupting events, compensation, and irreversible steps that add
     *     their id to the bean {@code log}, outside any loop. Otherwise every step is repeatable.
     */
    RandomModel(Random random, boolean withSideEffects) {
        this.random = random;
        this.withSideEffects = withSideEffects;
    }

    String toXml() {
        String main = content(3);
        if (withSideEffects) {
            calledProcesses.add("<message id='event' name='" + MESSAGE_NAME + "'/>");
        }
        return Suite.xml(main, calledProcesses.toArray(String[]::new));
    }

    private String content(int depth) {
        StringBuilder xml = new StringBuilder();
        String start = node(xml, "startEvent", "", "");
        Block body = sequence(xml, depth);
        flow(xml, start, body.first, null);
        String last = body.last;
        if (withSideEffects && depth == 3) {
            last = node(xml, "intermediateThrowEvent", "", "<compensateEventDefinition/>");
            flow(xml, body.last, last, null);
        }
        flow(xml, last, node(xml, "endEvent", "", ""), null);
        if (withSideEffects && random.nextInt(5) == 0) {
            addEventSubProcess(xml);
        }
        return xml.toString();
    }

    private void addEventSubProcess(StringBuilder xml) {
        StringBuilder content = new StringBuilder();
        addSidePath(content, node(content, "startEvent", "isInterrupting='" + random.nextBoolean() + "'", TIMER));
        node(xml, "subProcess", "triggeredByEvent='true'", content.toString());
    }

    private void addSidePath(StringBuilder xml, String eventId) {
        String task = node(xml, "userTask", "activiti:assignee='qian' millrace:onReject='continue'", "");
        flow(xml, eventId, task, null);
        flow(xml, task, node(xml, "endEvent", "", ""), null);
    }

    private String addSideEffect(StringBuilder xml, String attributes) {
        return node(
                xml, "serviceTask", attributes + " activiti:expression='${log.add(execution.currentActivityId)}'", "");
    }

    private <T> T generateInLoop(Supplier<T> generator) {
        loopDepth++;
        T generated = generator.get();
        loopDepth--;
        return generated;
    }

    private Block sequence(StringBuilder xml, int depth) {
        Block first = block(xml, depth);
        if (depth < 3 && random.nextBoolean()) {
            return first;
        }
        Block second = block(xml, depth);
        flow(xml, first.last, second.first, null);
        return new Block(first.first, second.last);
    }

    private Block block(StringBuilder xml, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(11)) {
            case 1, 2 -> branches(xml, depth, "parallelGateway");
            case 3 -> branches(xml, depth, "inclusiveGateway");
            case 4 -> branches(xml, depth, "exclusiveGateway");
            case 5, 6 ->
                guarded(
                        xml,
                        node(
                                xml,
                                "subProcess",
                                "",
                                random.nextInt(4) == 0
                                        ? instances() + generateInLoop(() -> content(depth - 1))
                                        : content(depth - 1)));
            case 7 -> {
                String key = "q" + ids++;
                String called = content(depth - 1);
                calledProcesses.add("<process id='" + key + "'>" + called + "</process>");
                yield guarded(
                        xml,
                        node(xml, "callActivity", "calledElement='" + key + "' activiti:inheritVariables='true'", ""));
            }
            case 8 -> generateInLoop(() -> loop(xml, depth));
            default -> guarded(xml, task(xml));
        };
    }

    private String task(StringBuilder xml) {
        List<String> users = new ArrayList<>(USERS);
        Collections.shuffle(users, random);
        String three = "millrace:approvers='" + String.join(",", users.subList(0, 3)) + "' ";
        String one = "activiti:assignee='" + users.get(0) + "' ";
        String rejecting = "millrace:onReject='"
                + List.of("continue", "continue", "returnToStarter").get(random.nextInt(3)) + "' "
                + (withSideEffects && random.nextInt(3) == 0 ? "activiti:async='true' " : "");
        if (withSideEffects && loopDepth == 0 && random.nextInt(4) == 0) {
            return addSideEffect(xml, "activiti:async='" + random.nextBoolean() + "'");
        }
        if (withSideEffects && loopDepth == 0 && random.nextInt(3) == 0) {
            String task = node(xml, "userTask", rejecting + one + "millrace:skipIf='alreadyApproved'", "");
            String event = node(xml, "boundaryEvent", "attachedToRef='" + task + "'", "<compensateEventDefinition/>");
            node(
                    xml,
                    "association",
                    "sourceRef='" + event + "' targetRef='" + addSideEffect(xml, "isForCompensation='true'") + "'",
                    "");
            return task;
        }
        return switch (random.nextInt(12)) {
            case 0 -> node(xml, "userTask", rejecting + three, "");
            case 1 -> node(xml, "userTask", rejecting + three + "millrace:mode='all' millrace:quorum='60%'", "");
            case 2 ->
                node(xml, "userTask", rejecting + three + "millrace:mode='sequence' millrace:skipIf='starter'", "");
            case 3, 4 -> node(xml, "userTask", rejecting + "activiti:assignee='${signer}'", instances());
            case 5 -> node(xml, "serviceTask", "activiti:expression='${1}' millrace:repeatable='true'", "");
            case 6 -> node(xml, "userTask", rejecting + one, "<standardLoopCharacteristics loopMaximum='2'/>");
            default -> node(xml, "userTask", rejecting + one, "");
        };
    }

    private String instances() {
        return "<multiInstanceLoopCharacteristics isSequential='" + random.nextBoolean()
                + "' activiti:collection='${signers}' activiti:elementVariable='signer'/>";
    }

    /** Sometimes with an event that interrupts it and joins the path again, or one that starts a path of its own. */
    private Block guarded(StringBuilder xml, String activity) {
        String definition = withSideEffects && random.nextBoolean() ? MESSAGE : TIMER;
        if (withSideEffects && random.nextInt(5) == 0) {
            addSidePath(
                    xml,
                    node(xml, "boundaryEvent", "cancelActivity='false' attachedToRef='" + activity + "'", definition));
            return new Block(activity, activity);
        }
        if (random.nextInt(6) > 0) {
            return new Block(activity, activity);
        }
        String timer = node(xml, "boundaryEvent", "attachedToRef='" + activity + "'", definition);
        String merge = node(xml, "exclusiveGateway", "", "");
        flow(xml, activity, merge, null);
        flow(xml, timer, merge, null);
        return new Block(activity, merge);
    }

    private Block branches(StringBuilder xml, int depth, String gateway) {
        String fork = node(xml, gateway, "", "");
        String join = node(xml, gateway, "", "");
        for (int left = 1 + random.nextInt(2); left >= 0; left--) {
            Block branch = sequence(xml, depth - 1);
            flow(
                    xml,
                    fork,
                    branch.first,
                    gateway.equals("parallelGateway") ? null : left == 0 ? "${true}" : "${v" + random.nextInt(4) + "}");
            flow(xml, branch.last, join, null);
        }
        return new Block(fork, join);
    }

    private Block loop(StringBuilder xml, int depth) {
        String head = node(xml, "exclusiveGateway", "", "");
        Block body = sequence(xml, depth - 1);
        String review = node(xml, "userTask", "activiti:assignee='li'", "");
        String choice = node(xml, "exclusiveGateway", "", "");
        String exit = node(xml, "exclusiveGateway", "", "");
        flow(xml, head, body.first, null);
        flow(xml, body.last, review, null);
        flow(xml, review, choice, null);
        flow(xml, choice, head, "${outcome != 'approved'}");
        flow(xml, choice, exit, "${true}");
        return new Block(head, exit);
    }

    private String node(StringBuilder xml, String element, String attributes, String content) {
        String id = element.substring(0, 3) + ids++;
        xml.append("<%s id='%s' %s>%s</%1$s>\n".formatted(element, id, attributes, content));
        return id;
    }

    private void flow(StringBuilder xml, String from, String to, String condition) {
        xml.append("<sequenceFlow id='f%d' sourceRef='%s' targetRef='%s'>%s</sequenceFlow>\n"
                .formatted(
                        ids++,
                        from,
                        to,
                        condition == null ? "" : "<conditionExpression>" + condition + "</conditionExpression>"));
    }
}
