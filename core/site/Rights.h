#pragma once

#include "change/Runner.h"
#include "kube/Client.h"

#include <QDeadlineTimer>

namespace tenure::site {

/// What Kubernetes lets the user do. Answers are kept for some seconds. Its Scope must close before it is
/// destroyed.
class Rights : public QObject
{
    Q_OBJECT

public:
    explicit Rights(kube::Client &client) : m_client(client) {}

    /// A sentence naming the rights that the user is known to lack, or nothing. What is not known is asked
    /// for, and changed() follows if the answer is no.
    QString whyNot(const QList<kube::Right> &rights);
    /// Those that the server says the user lacks. Where it does not answer, the write itself will tell.
    Task<QList<kube::Right>> missing(QList<kube::Right> rights);
    /// An error for each step, or step for failure, whose rights the user lacks.
    Task<Problems> check(change::Plan plan, const change::Runner *runner);

signals:
    void changed();

private:
    struct Answer {
        bool isAllowed = true;
        QDeadlineTimer expiry;
    };

    Task<bool> allows(kube::Right right);

    kube::Client &m_client;
    QHash<QString, Answer> m_answers; ///< By Right::text().
    QSet<QString> m_underWay;
};

} // namespace tenure::site
