(* Every probability measure of mathcomp-analysis gives a law, to which [outer_exact] and [outer_likely] apply.
   That library has axioms of its own, which verify allows for this file alone. *)
Set Warnings "-notation-overridden".
From Coq Require Import Reals.
From mathcomp Require Import all_ssreflect ssralg ssrnum.
From mathcomp.classical Require Import boolp classical_sets functions.
From mathcomp.analysis Require Import Rstruct reals ereal measure lebesgue_measure lebesgue_integral.
From Tailbound Require Laws Distributions.

Section Probability.
Local Open Scope classical_set_scope.
Local Open Scope ring_scope.
Local Open Scope ereal_scope.
Context d (T : measurableType d) (mu : {measure set T -> \bar real_realType}).
Hypothesis total : mu setT = 1.

Definition has_integral (f : T -> R) (s : R) : Prop :=
  mu.-integrable setT (EFin \o f) /\ \int[mu]_x (f x)%:E = s%:E.

Definition lebesgue : Distributions.integral T.
Proof.
  apply: (Distributions.Build_integral T has_integral).
  - move=> c; split; last by rewrite (integral_cst mu measurableT) total mule1.
    split; first exact: (@measurable_fun_cst _ _ _ _ setT c%:E).
    by rewrite /= (integral_cst mu measurableT) total mule1 ltey.
  - move=> f g s t [If Ef] [Ig Eg]; split; first exact: (integrableD measurableT If Ig).
    by rewrite (integralD_EFin measurableT If Ig) /= Ef Eg.
  - move=> a f s [If Ef]; split; first exact: (integrablerM measurableT a If).
    by rewrite (integralM measurableT If a) /= Ef.
  - move=> f s [_ Ef] Pos; apply/RleP; rewrite -lee_fin -Ef.
    by apply: integral_ge0 => x _; rewrite lee_fin; apply/RleP.
Defined.

Definition measure_law : Laws.law T := Distributions.outer lebesgue.

Theorem measure_exact f s c : has_integral f s -> Laws.below measure_law f c <-> Rle s c.
Proof. exact: (Distributions.outer_exact lebesgue). Qed.
End Probability.
