#include "Rights.h"

#include "base/Tr.h"

#include <QTimer>

namespace tenure::site {
namespace {

using namespace std::chrono_literals;

constexpr auto answerLife = 10s;
constexpr qsizetype reviewsAtOnce = 20;

QString lackText(const QList<kube::Right> &rights)
{
    QStringList texts;
    for (const kube::Right &right : rights)
        texts.append(right.text());
    texts.removeDuplicates();
    return Tr::tr("Kubernetes does not let you %1.").arg(listed(texts, 3));
}

} // namespace

Task<bool> Rights::allows(kube::Right right)
{
    const QString key = right.text();
    if (!m_answers.value(key).expiry.hasExpired())
        co_return m_answers[key].isAllowed;
    const auto allowed = co_await m_client.allows(right);
    if (allowed.failedWith(Error::Kind::Cancelled))
        co_return true;
    const Answer answer{!allowed || *allowed, QDeadlineTimer(allowed ? answerLife : 2s)};
    if (std::exchange(m_answers[key], answer).isAllowed != answer.isAllowed)
        QTimer::singleShot(0, this, &Rights::changed);
    co_return answer.isAllowed;
}

Task<QList<kube::Right>> Rights::missing(QList<kube::Right> rights)
{
    QList<kube::Right> lacking;
    const kube::Right everything("*", kube::Resource("*/*", "*"));
    // One question settles it for an administrator.
    if (rights.size() > 2) {
        const bool isAdministrator = co_await allows(everything);
        if (isAdministrator)
            co_return lacking;
    }
    for (qsizetype first = 0; first < rights.size(); first += reviewsAtOnce) {
        std::vector<Task<bool>> asked;
        for (const kube::Right &right : rights.mid(first, reviewsAtOnce))
            asked.push_back(allows(right));
        for (size_t i = 0; i < asked.size(); ++i) {
            const bool isAllowed = co_await asked[i];
            if (!isAllowed)
                lacking.append(rights[first + qsizetype(i)]);
        }
    }
    co_return lacking;
}

QString Rights::whyNot(const QList<kube::Right> &rights)
{
    QList<kube::Right> lacking;
    for (const kube::Right &right : rights) {
        const QString key = right.text();
        const Answer known = m_answers.value(key);
        if (!known.isAllowed)
            lacking.append(right);
        if (known.expiry.hasExpired() && !m_underWay.contains(key)) {
            m_underWay.insert(key);
            QCoro::connect(allows(right), this, [this, key](bool) { m_underWay.remove(key); });
        }
    }
    return lacking.isEmpty() ? QString() : lackText(lacking);
}

Task<Problems> Rights::check(change::Plan plan, const change::Runner *runner)
{
    QList<std::pair<QString, QList<kube::Right>>> needs;
    QMap<QString, kube::Right> all;
    for (const change::Step &step : std::as_const(plan.steps)) {
        for (const change::Step &each : QList<change::Step>{step} + step.onFailure) {
            if (const auto rightsOf = runner->handler(each.kind).rights)
                needs.emplaceBack(each.sentence, rightsOf(each.arguments));
        }
    }
    for (const auto &need : std::as_const(needs)) {
        for (const kube::Right &right : need.second)
            all.insert(right.text(), right);
    }
    const QList<kube::Right> distinct = all.values();
    const QList<kube::Right> lacking = co_await missing(distinct);
    QSet<QString> untold;
    for (const kube::Right &right : lacking)
        untold.insert(right.text());

    Problems problems;
    for (auto &need : needs) {
        need.second.removeIf([&untold](const kube::Right &right) { return !untold.remove(right.text()); });
        if (!need.second.isEmpty()) {
            problems.append({.code = "site.forbidden",
                             .message = Tr::tr("The step “%1” is forbidden. %2 Ask an administrator for the right.")
                                            .arg(need.first, lackText(need.second))});
        }
    }
    co_return problems;
}

} // namespace tenure::site
