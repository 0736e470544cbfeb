#pragma once

#include "Resource.h"

#include <QObject>

namespace tenure::kube {

/// Knows where a user with limited rights may look.
class Reach : public QObject
{
    Q_OBJECT

public:
    /// The parts of a forbidden collection that are worth asking for. Nothing while that is being found
    /// out; changed() then follows.
    virtual std::optional<QList<Resource>> piecesOf(const Resource &whole) = 0;

signals:
    void changed();
};

} // namespace tenure::kube
