(* A history is a list of outcomes, the latest first. A process is a function of the history, which makes it
   adapted by construction. *)
From Coq Require Export List.
From Tailbound Require Export Spaces.
Export ListNotations.

Section Histories.
Context {Z : Type}.
Implicit Types h : list Z.

(* The first t outcomes of h. *)
Definition past (t : nat) h : list Z := skipn (length h - t) h.

Lemma past_all t h : (length h <= t)%nat -> past t h = h.
Proof. intros. unfold past. now replace (length h - t)%nat with O by lia. Qed.

Lemma past_cons t z h : (t <= length h)%nat -> past t (z :: h) = past t h.
Proof. intros. unfold past. cbn [length]. now replace (S (length h) - t)%nat with (S (length h - t)) by lia. Qed.

Lemma past_length t h : (t <= length h)%nat -> length (past t h) = t.
Proof. intros. unfold past. rewrite skipn_length. lia. Qed.

Lemma past_0 h : past 0 h = [].
Proof. apply length_zero_iff_nil, past_length. lia. Qed.

Lemma past_step t h : (t < length h)%nat -> exists z, past (S t) h = z :: past t h.
Proof.
  induction h as [|z h IH]; cbn [length]; intros H; [lia|]. rewrite (past_cons t) by lia.
  destruct (Nat.eq_dec t (length h)); [exists z; now rewrite !past_all by (simpl; lia)|].
  rewrite past_cons by lia. apply IH. lia.
Qed.

(* [X h z] is the increment when outcome z follows the history h. *)
Fixpoint total (X : list Z -> Z -> R) h : R :=
  match h with [] => 0 | z :: k => total X k + X k z end.

Fixpoint vtotal {V : Normed} (X : list Z -> Z -> V) h : V :=
  match h with [] => origin | z :: k => vtotal X k ⊕ X k z end.

(* The time of the step that follows h. *)
Definition next h : nat := S (length h).

Lemma total_le X Y h : (forall k z, (length k < length h)%nat -> X k z <= Y k z) -> total X h <= total Y h.
Proof.
  induction h; simpl; intros H; [lra|]. apply Rplus_le_compat; [apply IHh; intros|]; apply H; lia.
Qed.

Lemma total_scale c X h : total (fun k z => c * X k z) h = c * total X h.
Proof. induction h; simpl; [|rewrite IHh]; ring. Qed.

Lemma total_plus X Y h : total (fun k z => X k z + Y k z) h = total X h + total Y h.
Proof. induction h; simpl; lra. Qed.

Lemma total_le_sum X f h : (forall k z, (length k < length h)%nat -> X k z <= f (next k)) -> total X h <= sum f (length h).
Proof.
  induction h; simpl; intros H; [lra|]. apply Rplus_le_compat; [apply IHh; intros|]; apply H; lia.
Qed.

Lemma total_past X t h : (forall k z, 0 <= X k z) -> total X (past t h) <= total X h.
Proof.
  intros H. induction h as [|z h IH]; [simpl; lra|]. destruct (le_lt_dec t (length h)).
  - rewrite past_cons by easy. specialize (H h z). simpl. lra.
  - rewrite past_all by (simpl; lia). lra.
Qed.

Lemma total_nonneg X h : (forall k z, 0 <= X k z) -> 0 <= total X h.
Proof. intros H. apply (total_past X 0 h) in H. now rewrite past_0 in H. Qed.

Lemma vtotal_norm {V : Normed} (X : list Z -> Z -> V) h : ‖vtotal X h‖ <= total (fun k z => ‖X k z‖) h.
Proof. induction h; simpl; [rewrite norm_origin; lra|]. eapply Rle_trans; [apply norm_add|lra]. Qed.

Lemma total_times (f : list Z -> R) h : total (fun k z => f (z :: k)) h = sum (fun t => f (past t h)) (length h).
Proof.
  induction h as [|z h IH]; [easy|]. cbn [total length sum]. rewrite IH, past_all by easy. f_equal.
  apply sum_ext. intros. now rewrite past_cons.
Qed.

(* The sum of a quantity that is known before each step, such as a conditional variance. *)
Definition accrued (s : list Z -> R) : list Z -> R := total (fun k _ => s k).

Lemma accrued_const c h : accrued (fun _ => c) h = INR (length h) * c.
Proof. unfold accrued. induction h; cbn [total length]; [simpl|rewrite S_INR]; lra. Qed.

Lemma accrued_past s t h : (forall k, (length k < length h)%nat -> 0 <= s k) -> accrued s (past t h) <= accrued s h.
Proof.
  unfold accrued. induction h as [|z h IH]; intros H; [simpl; lra|]. destruct (le_lt_dec t (length h)).
  - rewrite past_cons by easy. pose proof (H h (le_n _)). lapply IH; [simpl; lra|]. intros. apply H. simpl. lia.
  - rewrite past_all by (simpl; lia). lra.
Qed.

Lemma accrued_le_sum (f : nat -> R) t h : (forall i, 0 <= f i) -> accrued (fun k => f (next k)) (past t h) <= sum f (length h).
Proof. intros H. eapply Rle_trans; [apply accrued_past; auto|]. apply total_le_sum. intros. lra. Qed.

(* A holds at some time up to the end of h. *)
Fixpoint ever (A : list Z -> Prop) h : Prop :=
  A h \/ match h with [] => False | _ :: k => ever A k end.

Lemma ever_past A h : ever A h <-> exists t, (t <= length h)%nat /\ A (past t h).
Proof.
  induction h as [|z h IH]; simpl ever.
  - split; [intros [H|[]]; now exists O|intros (t & _ & H); now left].
  - rewrite IH. split.
    + intros [H|(t & Ht & H)]; [exists (S (length h)); now rewrite past_all|].
      exists t. rewrite past_cons by easy. simpl. auto.
    + intros (t & Ht & H). destruct (le_lt_dec t (length h)).
      * right. exists t. now rewrite past_cons in H.
      * left. now rewrite past_all in H.
Qed.

(* Results about endless runs apply to histories through their sequences of outcomes. *)
Fixpoint upto (omega : nat -> Z) (t : nat) : list Z := match t with O => [] | S k => omega t :: upto omega k end.

Lemma next_upto omega t : next (upto omega t) = S t.
Proof. unfold next. induction t; simpl; congruence. Qed.

Lemma total_upto X omega t : total X (upto omega t) = sum (fun i => X (upto omega (pred i)) (omega i)) t.
Proof. induction t; simpl; [|rewrite IHt]; easy. Qed.

Hypothesis outcome : inhabited Z.

Lemma extends h : exists omega, forall t, (t <= length h)%nat -> upto omega t = past t h.
Proof.
  destruct outcome as [z0]. exists (fun t => hd z0 (past t h)). induction t as [|t IH]; intros Ht; [now rewrite past_0|].
  simpl. rewrite IH by lia. now destruct (past_step t h Ht) as [z ->].
Qed.

Lemma on_sequences (A : list Z -> Prop) T : (forall omega, A (upto omega T)) -> forall h, length h = T -> A h.
Proof. intros H h <-. destruct (extends h) as [omega E]. specialize (H omega). now rewrite E, past_all in H. Qed.
End Histories.
