(* l_q is (2, q-1)-smooth for q >= 2, and (q, 2^(2-q))-smooth for 1 < q <= 2. *)
From Coq Require Import Classical.
From Tailbound Require Export Sequences.
From Tailbound Require Import Calculus.

Lemma derivative_is f g x l k : derivable_pt_lim f x l -> (forall t, f t = g t) -> l = k -> derivable_pt_lim g x k.
Proof. intros D E <- eps He. destruct (D eps He) as [d H]. exists d. intros. rewrite <- !E. auto. Qed.

Lemma derivative_locally f g x l r : 0 < r -> (forall h, Rabs h < r -> f (x + h) = g (x + h)) ->
  derivable_pt_lim f x l -> derivable_pt_lim g x l.
Proof.
  intros Hr E. apply derivable_pt_lim_locally_ext with (x - r) (x + r); [lra|].
  intros z Hz. replace z with (x + (z - x)) by ring. apply E, Rabs_def1; lra.
Qed.

Lemma pw_derivative x e : 0 < x \/ 1 < e -> derivable_pt_lim (fun u => pw u e) x (e * pw x (e - 1)).
Proof.
  intros H. destruct (Rtotal_order x 0) as [Hx|[->|Hx]].
  - rewrite pw_zero, Rmult_0_r by lra. apply (derivative_locally (fun _ => 0) _ _ _ (- x)); [lra| |apply derivable_pt_lim_const].
    intros h Hh. apply Rabs_def2 in Hh. rewrite pw_zero; lra.
  - intros eps He. exists (mkposreal _ (pw_gt (eps / 2) (1 / (e - 1)) ltac:(lra))). simpl. intros h H0 Hh.
    rewrite Rplus_0_l, !(pw_zero 0) by lra. apply Rabs_def2 in Hh.
    replace (_ - e * 0) with (pw h (e - 1)).
    + rewrite Rabs_pos_eq by sign. apply Rle_lt_trans with (eps / 2); [|lra].
      rewrite <- (pw_root (eps / 2) (e - 1)) by lra. apply pw_le; lra.
    + destruct (Rle_dec h 0); [rewrite !pw_zero by lra|rewrite (pw_pred h e) by lra]; now field.
  - rewrite pw_pos by easy. apply (derivative_locally (fun u => Rpower u e) _ _ _ x); [lra| |now apply derivable_pt_lim_power].
    intros h Hh. apply Rabs_def2 in Hh. rewrite pw_pos; lra.
Qed.

Lemma pw_chain f t l e : derivable_pt_lim f t l -> 0 < f t \/ 1 < e ->
  derivable_pt_lim (fun s => pw (f s) e) t (e * pw (f t) (e - 1) * l).
Proof. intros D H. exact (derivable_pt_lim_comp f (fun u => pw u e) t _ _ D (pw_derivative _ _ H)). Qed.

Lemma line_derivative a b t : derivable_pt_lim (fun s => a + s * b) t b.
Proof.
  eapply derivative_is; [exact (derivable_pt_lim_plus _ _ t _ _ (derivable_pt_lim_const a t)
    (derivable_pt_lim_scal _ b t _ (derivable_pt_lim_id t)))|intros; cbv [plus_fct fct_cte mult_real_fct id]|]; ring.
Qed.

Lemma fsum_derivative {n} (f : R -> tuple n) (f' : tuple n) t :
  (forall i, derivable_pt_lim (fun s => f s i) t (f' i)) -> derivable_pt_lim (fun s => fsum (f s)) t (fsum f').
Proof.
  induction n; intros H; simpl; [apply derivable_pt_lim_const|].
  apply (derivable_pt_lim_plus (fun s => f s Fin.F1)); [apply H|]. apply (IHn (fun s i => f s (Fin.FS i))). intros. apply H.
Qed.

Lemma parts_derivative a b e t : 1 < e ->
  derivable_pt_lim (fun s => pw (a + s * b) e) t (e * pw (a + t * b) (e - 1) * b) /\
  derivable_pt_lim (fun s => pw (- (a + s * b)) e) t (e * pw (- (a + t * b)) (e - 1) * - b).
Proof.
  split; [apply (pw_chain (fun s => a + s * b))|apply (pw_chain (fun s => - (a + s * b)))]; auto;
    [|apply (derivable_pt_lim_opp (fun s => a + s * b))]; apply line_derivative.
Qed.

Lemma abs_pw_derivative a b e t : 1 < e ->
  derivable_pt_lim (fun s => pw (Rabs (a + s * b)) e) t (e * (b * signed_pw (a + t * b) (e - 1))).
Proof.
  intros He. destruct (parts_derivative a b e t He) as [A B].
  eapply derivative_is; [exact (derivable_pt_lim_plus _ _ _ _ _ A B)|intros; now rewrite pw_abs|unfold signed_pw; ring].
Qed.

Section Line.
Variables (n : nat) (q : R) (x y : tuple n).
Hypothesis Hq : 2 < q.

Let u t : tuple n := fun i => x i + t * y i.
Let slope t := dot y (fun i => signed_pw (u t i) (q - 1)).
Let bend t := dot (fun i => y i ^ 2) (fun i => pw (Rabs (u t i)) (q - 2)).

Lemma mass_derivative t : derivable_pt_lim (fun s => mass q (u s)) t (q * slope t).
Proof.
  unfold slope, dot. rewrite <- fsum_scale. apply fsum_derivative. intros i. apply abs_pw_derivative. lra.
Qed.

Lemma slope_derivative t : derivable_pt_lim slope t ((q - 1) * bend t).
Proof.
  unfold bend, dot. rewrite <- fsum_scale. apply (fsum_derivative (fun s i => y i * signed_pw (u s i) (q - 1))).
  intros i. destruct (parts_derivative (x i) (y i) (q - 1) t) as [A B]; [lra|].
  eapply derivative_is; [exact (derivable_pt_lim_scal _ (y i) _ _ (derivable_pt_lim_minus _ _ _ _ _ A B))|easy|].
  rewrite pw_abs. replace (q - 1 - 1) with (q - 2) by ring. unfold u. ring.
Qed.

Lemma bend_bound t : bend t <= lp_norm q y ^ 2 * pw (mass q (u t)) (1 - 2 / q).
Proof.
  assert (Conj : conjugate (q / 2 / (q / 2 - 1)) (q / 2)) by (apply conjugate_sym, conjugate_of; lra).
  eapply Rle_trans; [apply (lp_holder _ _ _ _ Conj)|]. rewrite <- pw_2 by apply lp_nonneg. unfold lp_norm. rewrite pw_pw.
  right. f_equal; (f_equal; [|field; lra]); apply fsum_ext; intros i; rewrite Rabs_pos_eq by sign.
  - rewrite <- pow2_abs, <- pw_2, pw_pw by sign. f_equal. lra.
  - rewrite pw_pw. f_equal. field. lra.
Qed.

(* Along a line that misses the origin, the squared norm has second derivative at most 2 (q-1) |y|^2. *)
Lemma expansion_off_origin : (forall t, 0 < mass q (u t)) ->
  lp_norm q (u 1) ^ 2 <= lp_norm q (u 0) ^ 2 + 2 * lp_norm q (u 0) * dot y (lp_direction q (u 0)) + (q - 1) * lp_norm q y ^ 2.
Proof.
  intros Pos. set (f t := pw (mass q (u t)) (2 / q)). set (f' t := pw (mass q (u t)) (2 / q - 1) * slope t).
  assert (Square : forall t, lp_norm q (u t) ^ 2 = f t).
  { intros. rewrite <- pw_2 by apply lp_nonneg. unfold lp_norm, f. rewrite pw_pw. f_equal. lra. }
  assert (Start : lp_norm q (u 0) * dot y (lp_direction q (u 0)) = f' 0).
  { unfold lp_direction, lp_norm, f'. rewrite dot_scale, pw_pw, <- Rmult_assoc, !pw_pos, <- Rpower_Ropp, <- Rpower_plus by easy.
    f_equal. f_equal. field. lra. }
  pose proof (fun t e => pw_chain _ t _ e (mass_derivative t) (or_introl (Pos t))) as Chain. cbv beta in Chain.
  rewrite !Square, Rmult_assoc, Start.
  enough (f 1 <= f 0 + 2 * f' 0 * 1 + 2 * (q - 1) * lp_norm q y ^ 2 * 1 ^ 2 / 2 + 0 * 1 ^ 3 / 3) by lra.
  apply (integrate_upper f (fun t => 2 * f' t)); [lra| |].
  { intros t. eapply derivative_is; [apply (Chain t (2 / q))|easy|unfold f'; field; lra]. }
  intros s Hs. enough (f' s <= f' 0 + (q - 1) * lp_norm q y ^ 2 * s + 0 * s ^ 2 / 2 + 0 * s ^ 3 / 3) by lra.
  eapply (integrate_upper f'); [lra|intros t; exact (derivable_pt_lim_mult _ _ _ _ _ (Chain t (2 / q - 1)) (slope_derivative t))|].
  intros t _. cbv beta. pose proof (bend_bound t) as Bend. times ((q - 1) * pw (mass q (u t)) (2 / q - 1)) Bend.
  assert (One : pw (mass q (u t)) (2 / q - 1) * pw (mass q (u t)) (1 - 2 / q) = 1).
  { rewrite <- pw_plus, pw_pos by easy. replace (_ + _) with 0 by ring. now apply Rpower_O. }
  apply (f_equal (Rmult ((q - 1) * lp_norm q y ^ 2))) in One.
  assert (2 / q <= 1) by (apply div_le; lra).
  assert (0 <= (1 - 2 / q) * pw (mass q (u t)) (2 / q - 1 - 1) * q * slope t ^ 2) by sign. lra.
Qed.

End Line.

(* On a line through the origin, (7) holds for any norm. *)
Lemma expansion_collinear {B : DualPair} (x y : dual B) s C : 1 <= C -> x = s ⊙ y ->
  ‖x ⊕ y‖ ^ 2 <= ‖x‖ ^ 2 + 2 * ‖x‖ * ⟨y, direction x⟩ + C * ‖y‖ ^ 2.
Proof.
  intros HC E. pose proof (direction_attains x) as A. rewrite E, pairing_scale_l in A at 1.
  assert (Sq : forall c, ‖c ⊙ y‖ ^ 2 = c ^ 2 * ‖y‖ ^ 2) by (intros; now rewrite norm_scale, Rpow_mult_distr, pow2_abs).
  pose proof (Sq s) as Sx. rewrite <- E in Sx.
  assert (‖x‖ * ⟨y, direction x⟩ = s * ‖y‖ ^ 2).
  { destruct (Req_dec s 0) as [->|]; [rewrite <- A; ring|]. apply Rmult_eq_reg_l with s; [|easy].
    transitivity (‖x‖ ^ 2); [rewrite <- A; ring|lra]. }
  replace (x ⊕ y) with ((s + 1) ⊙ y) by (rewrite E; vector). rewrite Sq. times (‖y‖ ^ 2) HC. lra.
Qed.

(* For iterates in l_a with 1 < a <= 2, the gradients' space l_q has C = q - 1 = 1 / (a - 1). *)
Theorem lq_smooth n a q (H : conjugate a q) : 2 <= q -> smooth (dual (lp_pair n a q H)) 2 (q - 1).
Proof.
  intros [Hq| <-].
  - apply dual_smooth; [lra|]. intros x y. destruct (classic (exists t, ‖x ⊕ t ⊙ y‖ = 0)) as [[t E]|Off].
    + apply (expansion_collinear x y (- t)); [lra|]. apply norm_definite in E.
      transitivity (x ⊕ t ⊙ y ⊖ t ⊙ y); [|rewrite E]; vector.
    + assert (I : ‖x ⊕ 1 ⊙ y‖ ^ 2 <= ‖x ⊕ 0 ⊙ y‖ ^ 2 + 2 * ‖x ⊕ 0 ⊙ y‖ * ⟨y, direction (x ⊕ 0 ⊙ y)⟩ + (q - 1) * ‖y‖ ^ 2).
      { apply (expansion_off_origin n q x y Hq). intros t. rewrite <- lp_mass by lra. apply pw_gt.
        destruct (norm_nonneg (x ⊕ t ⊙ y)); [easy|]. destruct Off. now exists t. }
      now rewrite scale_1, scale_0, add_origin in I.
  - replace (2 - 1) with 1 by ring. destruct (hilbert_smooth (euclidean n)) as [N [? ? ? ? ?]]. now exists N.
Qed.

Lemma power_of_sum x y e : 0 < e <= 1 -> 0 <= x -> 0 <= y ->
  pw (x + y) e <= pw x e + pw y e <= pw 2 (1 - e) * pw (x + y) e.
Proof.
  intros He Hx Hy. assert (Inv : 1 <= 1 / e) by (apply le_div; lra). split.
  - replace e with (1 / (1 / e)) by (field; lra). now apply root_subadditive.
  - set (c := (pw x e + pw y e) / 2). assert (Hc : 0 <= c) by (unfold c; sign).
    pose proof (pw_tangent (pw x e) c _ Inv Hc) as A. pose proof (pw_tangent (pw y e) c _ Inv Hc) as B. rewrite root_pw in A, B by lra.
    assert (Mean : pw c (1 / e) <= (x + y) / 2) by (unfold c in *; lra). apply (pw_le _ _ e) in Mean; [|lra]. rewrite pw_root in Mean by lra.
    replace (x + y) with (2 * ((x + y) / 2)) by lra. rewrite (pw_mult 2), <- Rmult_assoc, <- pw_plus by lra.
    replace (1 - e + e) with 1 by ring. rewrite pw_1 by lra. unfold c in Mean. lra.
Qed.

Lemma signed_pw_holder u s e : 0 < e <= 1 -> 0 <= s -> signed_pw (u + s) e - signed_pw u e <= pw 2 (1 - e) * pw s e.
Proof.
  intros He Hs. assert (One : pw 1 (1 - e) <= pw 2 (1 - e)) by (apply pw_le; lra). rewrite pw_one in One. times (pw s e) One.
  unfold signed_pw. destruct (Rle_dec 0 u); [|destruct (Rle_dec 0 (u + s))].
  - rewrite !(pw_zero (- _)) by lra. pose proof (power_of_sum u s e). lra.
  - rewrite (pw_zero u), (pw_zero (- (u + s))) by lra. pose proof (power_of_sum (u + s) (- u) e) as H.
    replace (u + s + - u) with s in H by ring. lra.
  - rewrite (pw_zero u), (pw_zero (u + s)) by lra. pose proof (power_of_sum (- (u + s)) s e) as H.
    replace (- (u + s) + s) with (- u) in H by ring. lra.
Qed.

Lemma scalar_expansion r u s : 1 < r <= 2 ->
  pw (Rabs (u + s)) r <= pw (Rabs u) r + r * (s * signed_pw u (r - 1)) + pw 2 (2 - r) * pw (Rabs s) r.
Proof.
  intros Hr. revert u s. assert (Right : forall u s, 0 < s ->
    pw (Rabs (u + s)) r <= pw (Rabs u) r + r * (s * signed_pw u (r - 1)) + pw 2 (2 - r) * pw s r).
  { intros u s Hs.
    destruct (MVT_cor2 (fun t => pw (Rabs (u + t * 1)) r - pw 2 (2 - r) * pw t r)
      (fun t => r * (signed_pw (u + t * 1) (r - 1) - pw 2 (2 - r) * pw t (r - 1))) 0 s Hs) as (t & Mean & Ht).
    - intros t _. eapply derivative_is; [exact (derivable_pt_lim_minus _ _ _ _ _ (abs_pw_derivative u 1 r t (proj1 Hr))
        (derivable_pt_lim_scal _ (pw 2 (2 - r)) _ _ (pw_derivative t r (or_intror (proj1 Hr)))))|easy|ring].
    - rewrite !Rmult_1_r, Rplus_0_r, (pw_zero 0) in Mean by lra.
      pose proof (signed_pw_holder u t (r - 1) ltac:(lra) ltac:(lra)) as H. replace (1 - (r - 1)) with (2 - r) in H by ring.
      times (r * s) H. lra. }
  intros u s. destruct (Rtotal_order s 0) as [Hs|[->|Hs]].
  - specialize (Right (- u) (- s) ltac:(lra)). unfold signed_pw in *.
    rewrite <- Ropp_plus_distr, !Rabs_Ropp, Ropp_involutive in Right. rewrite (Rabs_left s); lra.
  - rewrite Rplus_0_r, Rabs_R0, (pw_zero 0); lra.
  - rewrite (Rabs_pos_eq s) by lra. now apply Right.
Qed.

(* For iterates in l_a with a >= 2, the gradients' space l_r is smooth only with exponent r. *)
Theorem lr_smooth n a r (H : conjugate a r) : r <= 2 -> smooth (dual (lp_pair n a r H)) r (pw 2 (2 - r)).
Proof.
  intros Hr. pose proof (proj1 (proj2 H)) as Hr'. exists (fun x y => ⟨y, direction x⟩). split; intros.
  - rewrite <- (pw_one (2 - r)) at 1. apply pw_le; lra.
  - apply pairing_left.
  - apply holder_unit, direction_norm.
  - apply direction_attains.
  - simpl in *. rewrite !lp_mass, Rmult_assoc by easy.
    replace (pw (lp_norm r x) (r - 1) * _) with (dot y (fun i => signed_pw (x i) (r - 1))).
    + unfold mass, dot. rewrite <- !fsum_scale, <- !fsum_plus. apply fsum_le. intros. apply scalar_expansion. lra.
    + unfold lp_direction. rewrite dot_scale. destruct (lp_nonneg r x) as [Pos|Zero]; [field; now apply Rgt_not_eq, pw_gt|].
      rewrite <- Zero, (pw_zero 0), (lp_definite r x), Rmult_0_l by (easy || lra). unfold signed_pw.
      rewrite Ropp_0, Rminus_diag_eq by easy. apply dot_zero.
Qed.
