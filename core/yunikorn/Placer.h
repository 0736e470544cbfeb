#pragma once

#include "Application.h"
#include "Hierarchy.h"

#include <span>

namespace tenure::yunikorn {

struct Placement {
    const LoadedQueue *queue = nullptr; ///< Null if the application is rejected.
    QStringList why;                    ///< A sentence for each rule that was tried.
};

/// "tag namespace", or "user under fixed root.people".
QString ruleText(const Rule &rule);

/// Runs the placement rules, creating queues as they say.
class Placer
{
public:
    Placer(const Partition &partition, Hierarchy &hierarchy);

    Placement place(const Application &application);

private:
    struct Answer {
        enum class Kind { Passes, Yields, Rejects };

        Kind kind;
        QString text; ///< The path that it yields; otherwise a sentence saying why not.
    };

    /// What the sentences call a rule, and then each of its parent rules.
    using Titles = std::span<const QString>;

    Answer ask(const Rule &rule, Titles titles, const Application &application);
    Answer nameFor(const Rule &rule, const QString &title, const Application &application) const;
    Answer parentFor(const Rule &rule, Titles titles, const Application &application);
    Answer vet(const QString &path, const QString &title, const Identity &who);
    bool passes(const Filter &filter, const Identity &who);
    bool matches(const QList<Text> &entries, const QString &name, bool isValidName);
    const LoadedQueue *enter(const QString &path, const NamespaceHints &hints);

    QList<Rule> m_rules;
    QList<QStringList> m_titles; ///< For each of the rules.
    Hierarchy &m_hierarchy;
    QHash<QString, std::optional<Expression>> m_expressions;
};

} // namespace tenure::yunikorn
