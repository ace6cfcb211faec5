(* Discounted sums of nearly centred noise, bounded at every time. The noise in a momentum is one, in a suitable unit. *)
From Tailbound Require Export Pinelis Clip.

Section Sums.
Context {Z : Type} {V : Normed}.
Implicit Types (y : list Z -> Z -> V) (h : list Z).

Definition latest y h : V := match h with [] => origin | z :: k => y k z end.

Fixpoint discounted (beta : R) y h : V := match h with [] => origin | z :: k => beta ⊙ discounted beta y k ⊕ y k z end.

(* Nesterov's momentum gives the latest term an extra weight. *)
Definition blended (alpha zeta : R) y h : V := (1 - zeta) ⊙ discounted (1 - alpha) y h ⊕ zeta / alpha ⊙ latest y h.

Lemma discounted_weights beta y (w : nat -> R) h : forall c, (forall j, (1 <= j <= length h)%nat -> w j = c * beta ^ (length h - j)) ->
  vtotal (fun k z => w (next k) ⊙ y k z) h = c ⊙ discounted beta y h.
Proof.
  induction h as [|z h IH]; cbn [vtotal discounted length]; intros c E; [vector|]. rewrite (IH (c * beta)).
  - unfold next. rewrite E, Nat.sub_diag by lia. cbn [pow]. vector.
  - intros j Hj. rewrite E by lia. replace (S (length h) - j)%nat with (S (length h - j)) by lia. simpl. ring.
Qed.

(* y has norm at most r, a mean of at most alpha c, and a variance of at most alpha in each direction and alpha kappa in norm. *)
Record unit_noise (m : law Z) (y : Z -> V) (alpha r c C : R) : Prop := {
  unit_increment : increment m y r (alpha * c) (alpha * kappa C);
  unit_along D : functional D -> below m (fun z => D (y z) ^ 2) alpha }.

Lemma unit_noise_scale (m : law Z) (Y : Z -> V) b d v u alpha r c C : increment m Y b d (kappa C * v) ->
  (forall D, functional D -> below m (fun z => D (Y z) ^ 2) v) ->
  0 <= u -> u * b = r -> u * d = alpha * c -> u ^ 2 * v = alpha -> unit_noise m (fun z => u ⊙ Y z) alpha r c C.
Proof.
  intros HY Along Hu Hr Hd <-. split; [apply (increment_scale _ _ _ _ HY); lra|].
  intros D HD. apply (below_affine 0 (u ^ 2) (Along D HD)); [sign| |lra]. intros. rewrite (functional_scale D) by easy. lra.
Qed.
End Sums.

Section Peak.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (y : list Z -> Z -> V) (alpha r c C : R).
Hypotheses (HV : smooth V 2 C) (Ha : 0 < alpha <= 1) (r0 : 0 < r) (c0 : 0 <= c) (Hy : forall h, unit_noise (P h) (y h) alpha r c C).

Lemma weighted_noise t (w : nat -> R) top Q delta : 0 < top -> 0 < delta < 2 -> (forall j, 0 <= w j <= top) ->
  alpha * sum w t <= 1 -> alpha * sum (fun j => w j ^ 2) t <= Q ->
  likely P t delta (fun h => ‖vtotal (fun k z => w (next k) ⊙ y k z) h‖ <= c + pinelis_bound (top * r) (kappa C * Q) C delta).
Proof.
  intros Top Hd Hw First Second. pose proof (kappa_range C (smooth_ge_1 HV)).
  assert (0 <= Q) by (eapply Rle_trans; [|exact Second]; sign). eapply likely_imp.
  - apply (pinelis_budget P t (fun k z => w (next k) ⊙ y k z) (top * r) (kappa C * Q) C
      (fun k => alpha * c * w (next k)) (fun k => alpha * kappa C * w (next k) ^ 2) HV); [sign| |sign..].
    intros h _. specialize (Hw (next h)). apply (increment_scale _ _ _ _ (unit_increment _ _ _ _ _ _ (Hy h))); nra.
  - cbv beta. intros h <- Small. specialize (Small _ (le_n _)). rewrite past_all in Small by easy.
    eapply Rle_trans; [apply Small|apply Rplus_le_compat_r]; unfold accrued.
    + eapply Rle_trans; [apply (total_le_sum _ (fun j => alpha * kappa C * w j ^ 2)); intros; lra|].
      rewrite sum_scale. times (kappa C) Second. lra.
    + eapply Rle_trans; [apply (total_le_sum _ (fun j => alpha * c * w j)); intros; lra|]. rewrite sum_scale. times c First. lra.
Qed.

(* Each time t has its own weights, so the bound is a union over t, not a maximal inequality. *)
Theorem blended_peak zeta T delta : 0 <= zeta <= 1 -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat -> ‖blended alpha zeta y (past t h)‖ <= c + noise_peak (INR T) delta r alpha zeta C).
Proof.
  intros Hz HT%le_INR Hd. simpl in HT.
  assert (Level : 0 < delta / INR T < 1) by (split; [sign|apply Rle_lt_trans with delta; [apply div_le|]; nra]).
  eapply likely_level; [apply (likely_union P T T (fun _ => delta / INR T))|rewrite sum_const; right; field; lra].
  intros [|n] Hle; [lia|]. apply (likely_past P (S n) T _ (fun h => ‖blended alpha zeta y h‖ <= _)); [lia|].
  set (top := 1 - zeta + zeta / alpha). set (old := (1 - zeta) * (1 - alpha)).
  assert (Top : 1 <= top) by (enough (zeta <= zeta / alpha) by (unfold top; lra); apply le_div; nra).
  assert (Old : 0 <= old <= 1) by (unfold old; nra).
  set (w j := if le_lt_dec j n then old * (1 - alpha) ^ (n - j) else top).
  assert (Early : forall j, (j <= n)%nat -> w j = old * (1 - alpha) ^ (n - j)) by (intros; unfold w; destruct (le_lt_dec _ _); [easy|lia]).
  assert (Last : w (S n) = top) by (unfold w; destruct (le_lt_dec _ _); [lia|easy]).
  eapply likely_imp; [apply (weighted_noise (S n) w top (alpha * top ^ 2 + old ^ 2 / (2 - alpha))); try lra|].
  - intros j. unfold w. destruct (le_lt_dec _ _); [|lra]. split; [sign|].
    pose proof (pow_incr (1 - alpha) 1 (n - j) ltac:(lra)) as A. rewrite pow1 in A. nra.
  - cbn [sum]. rewrite Last, (sum_ext _ _ n (fun j Hj => Early j (proj2 Hj))).
    eapply Rle_trans; [apply Rmult_le_compat_l, Rplus_le_compat_r, discounted_sum; lra|]. right. unfold old, top. field. lra.
  - cbn [sum]. rewrite Last, (sum_ext _ (fun j => old ^ 2 * ((1 - alpha) ^ 2) ^ (n - j)))
      by (intros; rewrite Early, <- pow_mult, Nat.mul_comm, pow_mult by lia; ring).
    eapply Rle_trans; [apply Rmult_le_compat_l, Rplus_le_compat_r, discounted_sum; nra|]. right. field. nra.
  - cbv beta. intros [|z h] Hh Small; [easy|]. injection Hh as <-. cbn [vtotal] in Small. unfold next at 2 in Small.
    rewrite Last, (discounted_weights (1 - alpha) y w h old) in Small by (intros; apply Early; lia).
    replace (blended _ _ _ _) with (old ⊙ discounted (1 - alpha) y h ⊕ top ⊙ y h z) by (unfold blended, old, top; simpl; vector).
    eapply Rle_trans; [exact Small|]. unfold pinelis_bound, bernstein, noise_peak. fold top old.
    replace (2 / (delta / INR T)) with (2 * INR T / delta) by (field; lra). right. do 3 f_equal. ring.
Qed.

Theorem discounted_peak T delta : (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (1 <= t <= T)%nat -> ‖discounted (1 - alpha) y (past t h)‖ <= c + noise_peak (INR T) delta r alpha 0 C).
Proof.
  intros HT Hd. apply (likely_imp _ _ _ _ _ (blended_peak 0 T delta ltac:(lra) HT Hd)). intros h _ Small t Ht.
  eapply Rle_trans; [|now apply (Small t)]. right. f_equal. unfold blended. vector.
Qed.
End Peak.
