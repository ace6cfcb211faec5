(* Azuma's inequality, for one horizon and for all times at once. *)
From Tailbound Require Export Probability.
From Tailbound Require Import Calculus.

Section Azuma.
Context {Z : Type} (P : tree Z).

Theorem azuma T X (c : nat -> R) delta : (forall h, below (P h) (X h) 0) -> (forall h z, Rabs (X h z) <= c (next h)) ->
  (forall t, 0 < c (S t)) -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= sqrt (2 * ln (1 / delta) * sum (fun i => c i ^ 2) T)).
Proof.
  intros Centred Bounded Pos HT Hd. pose proof (log_level_pos 1 delta Hd) as Hx. set (v := sum _ T).
  assert (Hv : 0 < v) by (unfold v; destruct T; [lia|]; specialize (Pos T); cbn [sum]; apply Rplus_le_lt_0_compat; sign).
  set (s := sqrt _). assert (Hs : 0 < s) by (unfold s; sign). set (l := s / v). assert (Hl : 0 < l) by (unfold l; sign).
  assert (Rate : ln (1 / delta) + l ^ 2 / 2 * v = l * s).
  { replace (ln (1 / delta)) with (s ^ 2 / (2 * v)) by (unfold s; rewrite sqrt_sq by sign; field; lra). unfold l. field. lra. }
  eapply likely_imp; [eapply likely_level;
    [apply (chernoff P T (fun h => exp (l * total X h)) (fun h => l ^ 2 / 2 * c (next h) ^ 2) (ln (1 / delta)))|rewrite exp_level; lra]|].
  - intros. sign.
  - simpl. now rewrite Rmult_0_r, exp_0.
  - intros h _. cbn [total]. set (e := exp (l * total X h)). assert (0 < e) by apply exp_pos.
    set (r := l * c (next h)). assert (Hr : 0 < r) by (apply Rmult_lt_0_compat; [easy|apply Pos]).
    replace (l ^ 2 / 2 * _) with (r ^ 2 / 2) by (unfold r; lra). destruct (sinh_le_cosh r (Rlt_le _ _ Hr)) as [Sinh _].
    apply (below_affine (e * exp (r ^ 2 / 2)) (e * (sinh r / r * l)) (Centred h)); [sign| |lra].
    intros z. specialize (Bounded h z). apply abs_le in Bounded. rewrite Rmult_plus_distr_l, exp_plus. fold e.
    pose proof (exp_chord r (l * X h z) Hr ltac:(unfold r; nra)) as Chord. times e Chord. lra.
  - cbv beta. intros h Hh Small t Ht. specialize (Small t Ht). apply exp_lt_inv in Small. unfold accrued in Small. rewrite total_scale in Small.
    assert (Var : total (fun k _ => c (next k) ^ 2) (past t h) <= v).
    { eapply Rle_trans; [apply total_past; intros; sign|]. unfold v. rewrite <- Hh. apply total_le_sum. intros. lra. }
    times (l ^ 2 / 2) Var. apply Rmult_le_reg_l with l; lra.
Qed.

Theorem azuma_always T X (c : nat -> R) delta : (forall h, below (P h) (X h) 0) -> (forall h z, Rabs (X h z) <= c (next h)) ->
  (forall t, 0 < c (S t)) -> 0 < delta < 1 -> likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
    total X (past t h) <= sqrt (2 * ln (INR t * (INR t + 1) / delta) * sum (fun i => c i ^ 2) t)).
Proof.
  intros Centred Bounded Pos Hd. eapply likely_level; [apply likely_union|apply (shares_sum delta T); lra].
  intros t [Ht Hle]. pose proof (le_INR _ _ Ht) as One. simpl in One. cbv beta.
  apply (likely_past P t T _ (fun h => total X h <= _) Hle). eapply likely_imp; [apply (azuma t X c); auto|].
  - split; [sign|apply Rle_lt_trans with delta; [apply div_le|]; nra].
  - intros h Hh Small. specialize (Small t (le_n t)). rewrite past_all in Small by lia.
    now replace (INR t * (INR t + 1) / delta) with (1 / (delta / (INR t * (INR t + 1)))) by (field; lra).
Qed.
End Azuma.
