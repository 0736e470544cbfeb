#include "Placer.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

QString ruleText(const Rule &rule)
{
    const bool hasValue = rule.kind == Rule::Kind::Tag || rule.kind == Rule::Kind::Fixed;
    const QString own = hasValue ? rule.name.value + u' ' + rule.value.value : rule.name.value;
    return rule.parent ? Tr::tr("%1 under %2").arg(own, ruleText(*rule.parent)) : own;
}

Placer::Placer(const Partition &partition, Hierarchy &hierarchy) : m_rules(partition.rules), m_hierarchy(hierarchy)
{
    for (const Rule &rule : partition.rules)
        m_titles.append(Tr::tr("Rule %1 (%2)").arg(QString::number(m_titles.size() + 1), ruleText(rule)));
    if (m_rules.isEmpty()) {
        m_rules.append({.kind = Rule::Kind::Provided});
        m_titles.append(Tr::tr("The built-in rule (provided)"));
    }
    if (hierarchy.release().hasLastResort()) {
        m_rules.append({.kind = Rule::Kind::Fixed, .value = {"root.default"}});
        m_titles.append(Tr::tr("The last resort (root.default)"));
    }
}

bool Placer::matches(const QList<Text> &entries, const QString &name, bool isValidName)
{
    if (entries.size() != 1 || !Expression::isMeant(entries.first().value))
        return isValidName && std::ranges::find(entries, name, &Text::value) != entries.end();
    const QString &pattern = entries.first().value;
    auto known = m_expressions.find(pattern);
    if (known == m_expressions.end()) {
        const auto compiled = Expression::compile(pattern);
        known = m_expressions.insert(pattern, compiled ? std::optional(*compiled) : std::nullopt);
    }
    return *known && (*known)->matches(name);
}

bool Placer::passes(const Filter &filter, const Identity &who)
{
    const auto isListed = [&](const QString &group) { return matches(filter.groups, group, isGroupName(group)); };
    const bool matched = filter.namesNobody() ||
                         matches(filter.users, who.user, isUserName(who.user, m_hierarchy.release())) ||
                         std::ranges::any_of(who.groups, isListed);
    return matched != filter.denies();
}

Placer::Answer Placer::nameFor(const Rule &rule, const Application &application) const
{
    const auto given = [](const QString &name, const auto &otherwise) {
        return name.isEmpty() ? Answer{Answer::Kind::Passes, otherwise()} : Answer{Answer::Kind::Yields, name};
    };
    if (rule.kind == Rule::Kind::Provided)
        return given(application.askedQueue, [] { return Tr::tr("the pod names no queue"); });
    if (rule.kind == Rule::Kind::User)
        return {Answer::Kind::Yields, application.who.user};
    const QString value = rule.value->toLower();
    if (rule.kind == Rule::Kind::Fixed)
        return {Answer::Kind::Yields, value};
    if (value == u"namespace")
        return {Answer::Kind::Yields, application.ns};
    return given(value == u"namespace.parentqueue" ? application.hints.parentQueue : QString(),
                 [&value] { return Tr::tr("the pod has no tag %1").arg(value); });
}

Placer::Answer Placer::parentFor(const Rule &rule, const Application &application)
{
    if (!rule.parent)
        return {Answer::Kind::Yields, QStringLiteral("root")};
    Answer parent = ask(*rule.parent, application);
    if (parent.kind != Answer::Kind::Yields)
        return {parent.kind, Tr::tr("in its parent rule, %1").arg(parent.text)};
    if (!parent.text.startsWith(u"root."))
        parent.text.prepend(u"root.");
    if (const LoadedQueue *queue = m_hierarchy.find(parent.text); queue && queue->isLeaf)
        return {Answer::Kind::Rejects, Tr::tr("its parent rule yields %1, which is a leaf").arg(parent.text)};
    return parent;
}

Placer::Answer Placer::ask(const Rule &rule, const Application &application)
{
    Answer answer = nameFor(rule, application);
    if (answer.kind != Answer::Kind::Yields)
        return answer;
    if (!passes(rule.filter, application.who)) {
        return {Answer::Kind::Passes,
                (rule.filter.denies() ? Tr::tr("its filter denies %1") : Tr::tr("its filter does not allow %1"))
                    .arg(application.who.user)};
    }
    QString &name = answer.text;
    const bool isFixed = rule.kind == Rule::Kind::Fixed;
    const bool isAbsolute = rule.kind != Rule::Kind::User && name.startsWith(isFixed ? u"root" : u"root.");
    if (!isAbsolute && !isFixed)
        name.replace(u'.', QStringLiteral("_dot_"));
    if (m_hierarchy.release().hasWideNames() && !isQueuePath(name, m_hierarchy.release()))
        return {Answer::Kind::Rejects, Tr::tr("“%1” cannot name a queue").arg(name)};
    if (!isAbsolute) {
        const Answer parent = parentFor(rule, application);
        if (parent.kind != Answer::Kind::Yields)
            return parent;
        name = parent.text + u'.' + name;
    }
    name = std::move(name).toLower();
    if (!rule.creates && !m_hierarchy.find(name))
        return {Answer::Kind::Passes, Tr::tr("%1 does not exist, and the rule may not create it").arg(name)};
    return answer;
}

Placer::Answer Placer::vet(const QString &path, const Identity &who)
{
    const LoadedQueue *nearest = m_hierarchy.nearest(path);
    if (!nearest)
        return {Answer::Kind::Rejects, Tr::tr("%1 is not below root").arg(path)};
    const bool exists = nearest->path == path;
    if (exists && !nearest->isLeaf)
        return {Answer::Kind::Passes, Tr::tr("%1 is a parent queue, and pods run only in leaves").arg(path)};
    if (!nearest->admits(who))
        return {Answer::Kind::Passes, Tr::tr("no ACL on %1 or above it admits %2").arg(nearest->path, who.user)};
    if (!exists && nearest->isLeaf)
        return {Answer::Kind::Rejects, Tr::tr("%1 cannot be created below the leaf %2").arg(path, nearest->path)};
    if (!exists && (!isQueuePath(path, m_hierarchy.release()) || path.contains(u".@recovery@")))
        return {Answer::Kind::Rejects, Tr::tr("“%1” cannot name a queue").arg(path)};
    return {Answer::Kind::Yields, path};
}

const LoadedQueue *Placer::enter(const QString &path, const NamespaceHints &hints)
{
    LoadedQueue &queue = m_hierarchy.create(path);
    if (queue.configured)
        return &queue;
    if (!isZero(hints.quota)) {
        queue.max = hints.quota;
        queue.maxOrigin = Tr::tr("from the namespace's annotation");
    }
    if (hints.maxApplications > 0)
        queue.maxApplications = hints.maxApplications;
    return &queue;
}

Placement Placer::place(const Application &application)
{
    Placement placement;
    if (!application.askedBy.isEmpty())
        placement.why.append(application.askedBy);
    for (qsizetype i = 0; i < m_rules.size(); ++i) {
        Answer answer = ask(m_rules.at(i), application);
        if (answer.kind == Answer::Kind::Yields)
            answer = vet(answer.text, application.who);
        const QString &title = m_titles.at(i);
        if (answer.kind == Answer::Kind::Passes) {
            placement.why.append(Tr::tr("%1 passes: %2.").arg(title, answer.text));
            continue;
        }
        if (answer.kind == Answer::Kind::Rejects) {
            placement.why.append(Tr::tr("%1 rejects the pod: %2.").arg(title, answer.text));
            return placement;
        }
        placement.why.append(
            (m_hierarchy.find(answer.text) ? Tr::tr("%1 matches: %2.") : Tr::tr("%1 matches, and creates %2."))
                .arg(title, answer.text));
        placement.queue = enter(answer.text, application.hints);
        return placement;
    }
    placement.why.append(Tr::tr("No rule matches, so the pod is rejected."));
    return placement;
}

} // namespace tenure::yunikorn
