#pragma once

#include "NamespaceView.h"
#include "site/Draft.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QStringListModel;

namespace tenure::ui {

class Label;

/// Drafts where one source object propagates, as the user chooses and types.
class ExceptionEditor : public QWidget
{
    Q_OBJECT

public:
    /// `view` outlives the editor.
    ExceptionEditor(site::Draft &draft, const NamespaceView &view);

    /// Hides for a target that is no source object.
    void display(const Target &target);
    /// Why the fields are not in the draft; empty if they are.
    QString fault() const { return m_fault; }

private:
    void fill(const hnc::Exception &exception);
    Result<hnc::Exception> typed() const;
    void write();
    void showOutcome();

    site::Draft &m_draft;
    const NamespaceView &m_view;
    QFormLayout *m_form;
    QComboBox *m_kind;
    QLineEdit *m_only;
    QLineEdit *m_except;
    QLineEdit *m_selector;
    QStringListModel *m_descendants;
    Label *m_outcome;
    Target m_target;
    hnc::Exception m_shown; ///< What the draft held when the fields last agreed with it.
    QString m_fault;
};

} // namespace tenure::ui
