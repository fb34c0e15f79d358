package searching

import (
	"upsolve/app/internal/protocol"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// Skeleton replies with the start of a program. The text is a sample, for its blank lines.
const Skeleton protocol.Op[SkeletonRequest, SkeletonReply] = 13

type (
	// SkeletonRequest has one of sheet.Skeletons.
	SkeletonRequest struct {
		Format   string
		Role     sheet.Role
		Language language.ID
		Lang     wording.Lang
	}
	// SkeletonReply has the format's mistake, if there is no skeleton.
	SkeletonReply struct{ Fault *Remark }
)
