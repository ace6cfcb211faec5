(* Propositions 15, 16 and 17, and Lemma 1. Derivatives are taken along lines only, which asks less
   of F than Fréchet differentiability does. *)
From Tailbound Require Export Spaces.
From Tailbound Require Import Calculus.

Section Taylor.
Context {B : DualPair}.
Notation X := (primal B).
Notation Y := (dual B).

Definition is_gradient (F : X -> R) (grad : X -> Y) : Prop :=
  forall x h, derivable_pt_lim (fun t => F (x ⊕ t ⊙ h)) 0 ⟨grad x, h⟩.

Definition lipschitz (grad : X -> Y) (L : R) : Prop :=
  forall x y, ‖grad x ⊖ grad y‖ <= L * ‖x ⊖ y‖.

(* [hess x h] is the Hessian at x applied to h. Of its linearity in h, only scaling is needed. *)
Definition is_hessian (grad : X -> Y) (hess : X -> X -> Y) : Prop :=
  (forall x h k, derivable_pt_lim (fun t => ⟨grad (x ⊕ t ⊙ h), k⟩) 0 ⟨hess x h, k⟩) /\
  (forall x a h, hess x (a ⊙ h) = a ⊙ hess x h).

Definition hessian_lipschitz (hess : X -> X -> Y) (rho : R) : Prop :=
  forall x y h, ‖hess x h ⊖ hess y h‖ <= rho * ‖x ⊖ y‖ * ‖h‖.

Lemma along_line (f f' : X -> R) h : (forall x, derivable_pt_lim (fun t => f (x ⊕ t ⊙ h)) 0 (f' x)) ->
  forall x s, derivable_pt_lim (fun t => f (x ⊕ t ⊙ h)) s (f' (x ⊕ s ⊙ h)).
Proof.
  intros D x s eps He. destruct (D (x ⊕ s ⊙ h) eps He) as [d Hd]. exists d. intros t H0 Ht.
  specialize (Hd t H0 Ht). cbv beta in Hd.
  replace (x ⊕ s ⊙ h ⊕ (0 + t) ⊙ h) with (x ⊕ (s + t) ⊙ h) in Hd by vector.
  now replace (x ⊕ s ⊙ h ⊕ 0 ⊙ h) with (x ⊕ s ⊙ h) in Hd by vector.
Qed.

Lemma segment_length (x h : X) t : 0 <= t -> ‖x ⊕ t ⊙ h ⊖ x‖ = t * ‖h‖.
Proof. intros. rewrite <- norm_scale_pos by easy. f_equal. vector. Qed.

Lemma segment_ends (x y : X) : x ⊕ 0 ⊙ (y ⊖ x) = x /\ x ⊕ 1 ⊙ (y ⊖ x) = y.
Proof. split; vector. Qed.

(* Proposition 15. *)
Theorem taylor_first_order F grad L : is_gradient F grad -> lipschitz grad L ->
  forall x y, Rabs (F y - F x - ⟨grad x, y ⊖ x⟩) <= L * ‖y ⊖ x‖ ^ 2 / 2.
Proof.
  intros HF HL x y. destruct (segment_ends x y) as [E0 E1]. set (h := y ⊖ x) in *.
  pose proof (integrate_abs _ _ ⟨grad x, h⟩ 0 (L * ‖h‖ ^ 2) 0 1 Rle_0_1
    (along_line F (fun x => ⟨grad x, h⟩) h (fun x => HF x h) x)) as I.
  cbv beta in I. rewrite E0, E1, abs_le in I. apply abs_le. lapply I; [lra|]. intros t Ht.
  pose proof (HL (x ⊕ t ⊙ h) x) as A. rewrite segment_length in A by lra. times (‖h‖) A.
  pose proof (holder_abs (grad (x ⊕ t ⊙ h) ⊖ grad x) h) as P. rewrite pairing_sub_l, abs_le in P.
  apply abs_le. lra.
Qed.

(* Proposition 17, with the gradient where the paper prints F. *)
Theorem taylor_gradient grad hess rho : is_hessian grad hess -> hessian_lipschitz hess rho -> 0 <= rho ->
  forall x y, ‖grad y ⊖ grad x ⊖ hess x (y ⊖ x)‖ <= rho * ‖y ⊖ x‖ ^ 2 / 2.
Proof.
  intros [HH _] HL Hr x y. destruct (segment_ends x y) as [E0 E1]. set (h := y ⊖ x) in *.
  (* Testing against the remainder's own direction reduces the claim to one variable. *)
  rewrite <- direction_attains. set (k := direction _). assert (Hk : ‖k‖ <= 1) by apply direction_norm.
  pose proof (integrate_upper _ _ ⟨hess x h, k⟩ (rho * ‖h‖ ^ 2) 0 1 Rle_0_1
    (along_line (fun x => ⟨grad x, k⟩) (fun x => ⟨hess x h, k⟩) h (fun x => HH x h k) x)) as I.
  cbv beta in I. rewrite E0, E1 in I. rewrite !pairing_sub_l. lapply I; [lra|]. intros t Ht.
  pose proof (HL (x ⊕ t ⊙ h) x h) as A. rewrite segment_length in A by lra.
  pose proof (holder_unit (hess (x ⊕ t ⊙ h) h ⊖ hess x h) k Hk) as P. rewrite pairing_sub_l, abs_le in P. lra.
Qed.

(* Proposition 16. *)
Theorem taylor_second_order F grad hess rho :
  is_gradient F grad -> is_hessian grad hess -> hessian_lipschitz hess rho -> 0 <= rho ->
  forall x y, Rabs (F y - F x - ⟨grad x, y ⊖ x⟩ - ⟨hess x (y ⊖ x), y ⊖ x⟩ / 2) <= rho * ‖y ⊖ x‖ ^ 3 / 6.
Proof.
  intros HF HH HL Hr x y. destruct (segment_ends x y) as [E0 E1]. set (h := y ⊖ x) in *.
  pose proof (integrate_abs _ _ ⟨grad x, h⟩ ⟨hess x h, h⟩ 0 (rho * ‖h‖ ^ 3 / 2) 1 Rle_0_1
    (along_line F (fun x => ⟨grad x, h⟩) h (fun x => HF x h) x)) as I.
  cbv beta in I. rewrite E0, E1, abs_le in I. apply abs_le. lapply I; [lra|]. intros t Ht.
  pose proof (taylor_gradient _ _ _ HH HL Hr x (x ⊕ t ⊙ h)) as A. rewrite segment_length in A by lra.
  replace (x ⊕ t ⊙ h ⊖ x) with (t ⊙ h) in A by vector. rewrite (proj2 HH) in A. times (‖h‖) A.
  pose proof (holder_abs (grad (x ⊕ t ⊙ h) ⊖ grad x ⊖ t ⊙ hess x h) h) as P.
  rewrite !pairing_sub_l, pairing_scale_l, abs_le in P. apply abs_le. lra.
Qed.

Section Descent.
Variables (F : X -> R) (grad : X -> Y) (L eta : R) (w g : X) (m : Y).
Hypotheses (HF : is_gradient F grad) (HL : lipschitz grad L) (L0 : 0 <= L) (eta0 : 0 <= eta) (Hg : ‖g‖ <= 1).

Lemma step_value : F (w ⊖ eta ⊙ g) <= F w - eta * ⟨grad w, g⟩ + L * eta ^ 2 / 2.
Proof.
  pose proof (taylor_first_order _ _ _ HF HL w (w ⊖ eta ⊙ g)) as T.
  replace (w ⊖ eta ⊙ g ⊖ w) with (-1 ⊙ eta ⊙ g) in T by vector.
  rewrite norm_opp, norm_scale_pos, !pairing_scale_r, abs_le in T by easy.
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg g) Hg)) as U. times (L * eta ^ 2) U. lra.
Qed.

Hypothesis aligned : ⟨m, g⟩ = ‖m‖.

(* Lemma 1 in terms of the estimate m, which is what Theorems 3 and 6 need. *)
Theorem descent_by_estimate : F (w ⊖ eta ⊙ g) <= F w - eta * ‖m‖ + eta * ‖m ⊖ grad w‖ + L * eta ^ 2 / 2.
Proof.
  pose proof step_value. pose proof (holder_unit (m ⊖ grad w) g Hg) as P.
  rewrite pairing_sub_l, aligned, abs_le in P. destruct P as [_ P]. times eta P. lra.
Qed.

(* Lemma 1. *)
Theorem descent_lemma : F (w ⊖ eta ⊙ g) <= F w - eta * ‖grad w‖ + 2 * eta * ‖m ⊖ grad w‖ + L * eta ^ 2 / 2.
Proof.
  pose proof descent_by_estimate. pose proof (norm_near (grad w) m) as N. rewrite norm_sym in N. times eta N. lra.
Qed.
End Descent.
End Taylor.
