#include "Pod.h"

#include "kube/Syntax.h"

#include "Admission.h"

namespace tenure::yunikorn {

namespace {

void readRequests(JsonView amounts, Resources &request)
{
    amounts.forEachMember([&request](std::string_view type, JsonView amount) {
        addRequest(request, QString::fromUtf8(type.data(), qsizetype(type.size())), amount.text());
    });
}

Resources containerRequest(JsonView container)
{
    // The API server fills in a missing request from its limit.
    Resources request;
    readRequests(container["resources"]["limits"], request);
    readRequests(container["resources"]["requests"], request);
    return request;
}

Resources podRequest(JsonView spec)
{
    Resources request{{QStringLiteral("pods"), 1}};
    for (const JsonView &container : spec["containers"].items())
        add(request, containerRequest(container));

    Resources sidecars;
    Resources peak;
    for (const JsonView &container : spec["initContainers"].items()) {
        Resources meanwhile = containerRequest(container);
        add(meanwhile, sidecars);
        if (container["restartPolicy"].bytes() == "Always")
            sidecars = meanwhile;
        peak = greater(peak, meanwhile);
    }
    add(request, sidecars);
    request = greater(std::move(request), peak);

    readRequests(spec["resources"]["requests"], request);
    Resources overhead;
    readRequests(spec["overhead"], overhead);
    add(request, overhead);
    return request;
}

Identity submitterOf(JsonView metadata)
{
    const std::string_view info = metadata["annotations"]["yunikorn.apache.org/user.info"].bytes();
    if (info.empty())
        return {metadata["labels"]["yunikorn.apache.org/username"].text(), {}};
    const auto json = JsonText::parse(QByteArray(info.data(), qsizetype(info.size())));
    return json ? Identity{json->root()["user"].text(), json->root()["groups"].texts()} : Identity();
}

} // namespace

std::optional<Quantity> requestedQuantity(const QString &text)
{
    // Thousands of pods ask for the same few amounts, and parsing one takes longer than the rest of a container.
    thread_local QHash<QString, std::optional<Quantity>> known;
    if (const auto found = known.constFind(text); found != known.cend())
        return *found;
    if (known.size() > 1000)
        known.clear();
    const std::optional<Quantity> quantity = Quantity::parse(text);
    return known[text] = quantity && !quantity->isNegative() ? quantity : std::nullopt;
}

bool addRequest(Resources &request, const QString &type, const QString &quantity)
{
    const std::optional<Quantity> amount = requestedQuantity(quantity);
    if (!amount)
        return false;
    if (type == u"cpu")
        request.insert(QStringLiteral("vcore"), amount->thousandths());
    else
        request.insert(type, amount->units());
    return true;
}

Pod Pod::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    const JsonView labels = metadata["labels"];
    const JsonView annotations = metadata["annotations"];
    Pod pod{.name = metadata["name"].text(),
            .ns = metadata["namespace"].text(),
            .uid = metadata["uid"].text(),
            .namesYuniKorn = object["spec"]["schedulerName"].bytes() == "yunikorn",
            .isYuniKornsOwn = labels["app"].bytes() == "yunikorn",
            .submitter = submitterOf(metadata),
            .request = podRequest(object["spec"]),
            .idLabel = labels["yunikorn.apache.org/app-id"].text(),
            .idAnnotation = annotations["yunikorn.apache.org/app-id"].text(),
            .olderIdLabel = labels["applicationId"].text(),
            .queueLabel = labels["yunikorn.apache.org/queue"].text(),
            .queueAnnotation = annotations["yunikorn.apache.org/queue"].text()};
    if (pod.olderIdLabel.isEmpty())
        pod.olderIdLabel = labels["spark-app-selector"].text();
    if (labels["queue"].exists())
        pod.olderQueueLabel = labels["queue"].text();
    return pod;
}

std::optional<Pod> Pod::readLive(JsonView object)
{
    const std::string_view phase = object["status"]["phase"].bytes();
    if (phase == "Succeeded" || phase == "Failed")
        return {};
    Pod pod = read(object);
    pod.isAdmitted = true;
    pod.createdAt = object["metadata"]["creationTimestamp"].text();
    pod.hasNode = !object["spec"]["nodeName"].bytes().empty();
    pod.submitterSetQueue = std::ranges::any_of(object["metadata"]["managedFields"].items(), [](JsonView manager) {
        return manager["fieldsV1"]["f:metadata"]["f:labels"]["f:queue"].exists();
    });
    return pod;
}

std::optional<NamespaceHints> NamespaceHints::read(JsonView object)
{
    const auto hint = [annotations = object["metadata"]["annotations"]](const std::string &name) {
        return annotations["yunikorn.apache.org/" + name].text();
    };
    NamespaceHints hints{.parentQueue = hint("parentqueue"),
                         .maxApplications = hint("namespace.maxApps").toULongLong(),
                         .isScheduled = kube::parseTruth(hint("namespace.enableYuniKorn")),
                         .isLabelled = kube::parseTruth(hint("namespace.generateAppId"))};
    if (const QString quota = hint("namespace.quota"); quota.isEmpty()) {
        addRequest(hints.quota, "cpu", hint("namespace.max.cpu"));
        addRequest(hints.quota, "memory", hint("namespace.max.memory"));
    } else if (const auto json = JsonText::parse(quota.toUtf8())) {
        // One amount that is not a quantity in quotes voids them all.
        const QMap<QString, QString> amounts = json->root().textMap();
        const auto take = [&](const QString &type) { return addRequest(hints.quota, type, amounts[type]); };
        if (!std::ranges::all_of(amounts.keys(), take))
            hints.quota.clear();
    }
    return hints == NamespaceHints() ? std::nullopt : std::optional(hints);
}

} // namespace tenure::yunikorn
