#pragma once

#include "PodQuestion.h"
#include "VerdictView.h"

class QComboBox;

namespace tenure::ui {

/// Answers "where will this pod go, and why is it pending?".
class ExplainPage : public QWidget
{
    Q_OBJECT

public:
    ExplainPage(const site::Site &site, const QueueDocument &document);

    void refresh();
    void startFind();

private:
    using Answer = Result<QList<yunikorn::Verdict>>;

    std::function<Answer()> question() const;
    void showAnswer();

    const site::Site &m_site;
    const QueueDocument &m_document;
    PodQuestion *m_question;
    QComboBox *m_choice;
    VerdictView *m_verdict;
    VerdictView *m_drafted;
    EmptyState *m_state;
    Answer m_answer{QList<yunikorn::Verdict>()};
    LatestWork<Answer> m_work;
};

} // namespace tenure::ui
