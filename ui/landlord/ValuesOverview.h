#pragma once

#include "ValuesFields.h"

#include <QWidget>

namespace tenure::ui {

class Label;

/// What concerns a whole values file: who may use a host name, its settings, and all its problems.
class ValuesOverview : public QWidget
{
    Q_OBJECT

public:
    explicit ValuesOverview(ValuesFile &file);

    void refresh() { m_fields.refresh(); }

signals:
    void problemActivated(const tenure::Place &place);

private:
    QLayout *hostQuestion();
    QLayout *settings();
    QLayout *problems();
    void answer(const QString &typed, Label &label) const;

    ValuesFile &m_file;
    ValuesFields m_fields;
};

} // namespace tenure::ui
