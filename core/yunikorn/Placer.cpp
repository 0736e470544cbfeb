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
    for (const Rule &rule : partition.rules) {
        const QString number = QString::number(m_titles.size() + 1);
        QStringList titles{Tr::tr("Rule %1 (%2)").arg(number, ruleText(rule))};
        for (const Rule *parent = rule.parent.get(); parent; parent = parent->parent.get())
            titles.append(Tr::tr("A parent of rule %1 (%2)").arg(number, ruleText(*parent)));
        m_titles.append(titles);
    }
    if (m_rules.isEmpty()) {
        m_rules.append({.kind = Rule::Kind::Provided});
        m_titles.append(QStringList(Tr::tr("The built-in rule (provided)")));
    }
    if (hierarchy.release().hasLastResort()) {
        m_rules.append({.kind = Rule::Kind::Fixed, .value = {"root.default"}});
        m_titles.append(QStringList(Tr::tr("The last resort (root.default)")));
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

Placer::Answer Placer::nameFor(const Rule &rule, const QString &title, const Application &application) const
{
    const auto given = [](const QString &name, const auto &otherwise) {
        return name.isEmpty() ? Answer{Answer::Kind::Passes, otherwise()} : Answer{Answer::Kind::Yields, name};
    };
    if (rule.kind == Rule::Kind::Provided)
        return given(application.askedQueue,
                     [&title] { return Tr::tr("%1 passes: the pod names no queue.").arg(title); });
    if (rule.kind == Rule::Kind::User)
        return {Answer::Kind::Yields, application.who.user};
    const QString value = rule.value->toLower();
    if (rule.kind == Rule::Kind::Fixed)
        return {Answer::Kind::Yields, value};
    if (value == u"namespace")
        return {Answer::Kind::Yields, application.ns};
    return given(value == u"namespace.parentqueue" ? application.hints.parentQueue : QString(),
                 [&] { return Tr::tr("%1 passes: the pod has no tag %2.").arg(title, value); });
}

Placer::Answer Placer::parentFor(const Rule &rule, Titles titles, const Application &application)
{
    if (!rule.parent)
        return {Answer::Kind::Yields, QStringLiteral("root")};
    Answer parent = ask(*rule.parent, titles.subspan(1), application);
    if (parent.kind != Answer::Kind::Yields)
        return parent;
    if (!parent.text.startsWith(u"root."))
        parent.text.prepend(u"root.");
    if (const LoadedQueue *queue = m_hierarchy.find(parent.text); queue && queue->isLeaf)
        return {
            Answer::Kind::Rejects,
            Tr::tr("%1 rejects the pod: its parent rule yields %2, which is a leaf.").arg(titles.front(), parent.text)};
    return parent;
}

Placer::Answer Placer::ask(const Rule &rule, Titles titles, const Application &application)
{
    const QString &title = titles.front();
    Answer answer = nameFor(rule, title, application);
    if (answer.kind != Answer::Kind::Yields)
        return answer;
    if (!passes(rule.filter, application.who)) {
        return {Answer::Kind::Passes, (rule.filter.denies() ? Tr::tr("%1 passes: its filter denies %2.")
                                                            : Tr::tr("%1 passes: its filter does not allow %2."))
                                          .arg(title, application.who.user)};
    }
    QString &name = answer.text;
    const bool isFixed = rule.kind == Rule::Kind::Fixed;
    const bool isAbsolute = rule.kind != Rule::Kind::User && name.startsWith(isFixed ? u"root" : u"root.");
    if (!isAbsolute && !isFixed)
        name.replace(u'.', QStringLiteral("_dot_"));
    if (m_hierarchy.release().hasWideNames() && !isQueuePath(name, m_hierarchy.release()))
        return {Answer::Kind::Rejects, Tr::tr("%1 rejects the pod: “%2” cannot name a queue.").arg(title, name)};
    if (!isAbsolute) {
        const Answer parent = parentFor(rule, titles, application);
        if (parent.kind != Answer::Kind::Yields)
            return parent;
        name = parent.text + u'.' + name;
    }
    name = std::move(name).toLower();
    if (!rule.creates && !m_hierarchy.find(name))
        return {Answer::Kind::Passes,
                Tr::tr("%1 passes: %2 does not exist, and the rule may not create it.").arg(title, name)};
    return answer;
}

Placer::Answer Placer::vet(const QString &path, const QString &title, const Identity &who)
{
    const LoadedQueue *nearest = m_hierarchy.nearest(path);
    if (!nearest)
        return {Answer::Kind::Rejects, Tr::tr("%1 rejects the pod: %2 is not below root.").arg(title, path)};
    const bool exists = nearest->path == path;
    if (exists && !nearest->isLeaf)
        return {Answer::Kind::Passes,
                Tr::tr("%1 passes: %2 is a parent queue, and pods run only in leaves.").arg(title, path)};
    if (!nearest->admits(who))
        return {Answer::Kind::Passes,
                Tr::tr("%1 passes: no ACL on %2 or above it admits %3.").arg(title, nearest->path, who.user)};
    if (!exists && nearest->isLeaf)
        return {Answer::Kind::Rejects,
                Tr::tr("%1 rejects the pod: %2 cannot be created below the leaf %3.").arg(title, path, nearest->path)};
    if (!exists && (!isQueuePath(path, m_hierarchy.release()) || path.contains(u".@recovery@")))
        return {Answer::Kind::Rejects, Tr::tr("%1 rejects the pod: “%2” cannot name a queue.").arg(title, path)};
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
        const QString &title = m_titles.at(i).first();
        Answer answer = ask(m_rules.at(i), m_titles.at(i), application);
        if (answer.kind == Answer::Kind::Yields)
            answer = vet(answer.text, title, application.who);
        if (answer.kind != Answer::Kind::Yields) {
            placement.why.append(answer.text);
            if (answer.kind == Answer::Kind::Rejects)
                return placement;
            continue;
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
