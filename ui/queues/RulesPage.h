#pragma once

#include "YamlForm.h"

class QTreeWidget;
class QVBoxLayout;

namespace tenure::ui {

class EmptyState;

/// The placement rules in their order, beside the form of the one that is selected and of its parents.
class RulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPage(QueueDocument &document);

    void refresh();

private:
    QList<yunikorn::Rule> rules() const;
    YamlPath pathOfRule(int position, int depth = 0) const;
    QWidget *makeForm(int depth);
    void select(int position);
    void addRule();
    void moveRule(int by);
    /// Adds the parent rule at this depth, or removes it with those above it.
    void toggleParent(int depth);

    QueueDocument &m_document;
    QTreeWidget *m_list;
    QVBoxLayout *m_forms;
    EmptyState *m_state;
    QAction *m_add;
    QAction *m_remove;
    QAction *m_up;
    QAction *m_down;
    QAction *m_addParent;
    QAction *m_removeParent;
    int m_current = 0;
};

} // namespace tenure::ui
