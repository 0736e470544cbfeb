#pragma once

#include "NamespacePage.h"

class QComboBox;
class QPushButton;
class QTreeView;

namespace tenure::ui {

class EmptyState;
class Label;
class SourceModel;
class TypeModel;

/// The types that HNC lists, for the whole cluster, over what the selected one copies where.
class TypesPage : public NamespacePage
{
    Q_OBJECT

public:
    TypesPage(site::Site &site, site::Draft &draft, const NamespaceView &view);

    Target focus() const override;
    /// Selects a type, once it is listed.
    void reveal(const QString &type);

private:
    void refresh() override;
    void showType();
    void showSources();
    void addType();

    TypeModel *m_types;
    SourceModel *m_sources;
    QTreeView *m_typeList;
    QComboBox *m_mode;
    Label *m_meaning;
    QAction *m_add;
    EmptyState *m_sourceState = nullptr;
    EmptyState *m_state = nullptr;
    QString m_awaited;
};

} // namespace tenure::ui
